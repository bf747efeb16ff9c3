import type { Graph } from './graph.ts';
import { type Stakes, valueOfRun } from './stakes.ts';

/** Routes to the stone merge, so on average this share of them is still apart. */
const MERGING = 0.7;
const UNLISTED = -2;

/** A runner's node now and after each round. */
export type Route = readonly number[];

export interface Plan {
  /** The value of each first step that was asked about. */
  readonly values: number[];
  /** The best route that begins with one of them. */
  readonly route: Route;
}

export type RoutePlanner = (stakes: Stakes, me: number, against: Route, stone: number, choices: Route) => Plan;

/**
 * Finds the best route against a known route of the other runner, by dynamic programming over places and rounds. Each
 * round, the stone may jump and pay out the prospects of that moment. Routes branch for as long as the `budget` of
 * places allows. Then a runner who is behind waits for the next stone, if there is one. Any other goes straight to this
 * one: to stop would overrate ground that has to be left again.
 */
export function createRoutePlanner(graph: Graph, jumpChance: number, budget: number): RoutePlanner {
  const { size, first, steps } = graph;
  /** Round after round, the places that I can be in, and where I do best to go from each. */
  const places = new Int32Array(budget + size);
  const onward = new Int32Array(budget + size);
  const listedIn = new Float64Array(size);
  let listing = 0;
  // By node, for this round and the next. No route leads through a place that is not listed.
  let values = new Float64Array(size).fill(UNLISTED);
  let later = new Float64Array(size).fill(UNLISTED);

  /** Lists the next round's places after those from `from` up to `to`, and returns where they end. */
  function listPlaces(from: number, to: number, gait: 'free' | 'run' | 'wait', far: Int32Array): number {
    if (gait === 'wait') {
      places.copyWithin(to, from, to);
      return 2 * to - from;
    }
    const isFree = gait === 'free';
    const mark = ++listing;
    let count = to;
    for (let index = from; index < to; index++) {
      const node = places[index];
      for (let at = first[node], end = first[node + 1]; at < end; at++) {
        const step = steps[at];
        if (!isFree && far[step] >= far[node]) continue;
        if (listedIn[step] !== mark) places[count++] = step;
        listedIn[step] = mark;
        if (!isFree) break;
      }
    }
    return count;
  }

  function weighPlaces(stakes: Stakes, from: number, to: number, other: number, stone: number, isEnd: boolean): void {
    const far = graph.distances(stone);
    for (let index = from; index < to; index++) {
      const me = places[index];
      onward[index] = me;
      if (me === stone || other === stone) {
        values[me] = stakes.taking(me, other, stone);
        continue;
      }
      let best = UNLISTED;
      if (isEnd || (me === other && stakes.isLast)) best = valueOfRun(stakes, jumpChance, [me, other, stone], far);
      else {
        for (let at = first[me]; at < first[me + 1]; at++) {
          if (later[steps[at]] <= best) continue;
          best = later[steps[at]];
          onward[index] = steps[at];
        }
      }
      values[me] = best + jumpChance * (stakes.jump(me, other) - best);
    }
  }

  return (stakes, me, against, stone, choices) => {
    const far = graph.distances(stone);
    const rounds = against.length - 1;
    const straight = !stakes.isLast && far[me] > far[against[0]] ? 'wait' : 'run';
    /** The places of round `r` start at `starts[r]`. */
    const starts = [0, 1];
    places[0] = me;
    for (let round = 1, isFree = true; round <= rounds && starts[round] <= budget; round++) {
      starts.push(listPlaces(starts[round - 1], starts[round], isFree ? 'free' : straight, far));
      const width = starts[round + 1] - starts[round];
      isFree &&= starts[round + 1] + width * (rounds - round) * (straight === 'run' ? MERGING : 1) < budget;
    }
    const last = starts.length - 2;
    for (let round = last; round >= 1; round--) {
      weighPlaces(stakes, starts[round], starts[round + 1], against[round], stone, round === last);
      for (let index = starts[round + 1]; index < starts[round + 2]; index++) later[places[index]] = UNLISTED;
      [values, later] = [later, values];
    }
    const answer = choices.map((step) => later[step]);
    for (let index = starts[1]; index < starts[2]; index++) later[places[index]] = UNLISTED;
    const route = [me, choices[answer.indexOf(Math.max(...answer))]];
    for (let round = 1; round < rounds; round++) {
      const index = round < last ? places.subarray(0, starts[round + 1]).indexOf(route[round], starts[round]) : -1;
      route.push(index < 0 ? route[round] : onward[index]);
    }
    return { values: answer, route };
  };
}
