import { type Graph, stepsFrom } from './graph.ts';
import { bestStep, chanceToArrive, type Judge, type Prospects, roundsUntil, stepNearer } from './judge.ts';

/** How many pairs of a place and a round one look-ahead weighs at most. */
export const MOST_PLACES = 700;

/** Rounds that the stone is less likely than this to wait for are left out. */
const UNLIKELY = 0.03;
/** A runner who isn't behind, and has this chance to arrive in time, takes a shortest path. */
const WORTH_THE_RUN = 0.5;
/** Routes to the stone merge, so on average this share of them is still apart. */
const MERGING = 0.7;
const TIE = 1e-9;

/**
 * Finds the best route against a runner who heads for the stone, by dynamic programming over places and rounds. Each
 * round, the stone may jump and pay out the prospects of that moment. Routes branch for as long as the
 * `budget` allows, and then lead straight to the stone: to stop there would overrate ground that has to be left again.
 */
export function createLookAhead(graph: Graph, jumpChance: number, prospects: Prospects, budget: number): Judge {
  const { size, first, steps } = graph;
  const horizon = roundsUntil(jumpChance, UNLIKELY);
  /** Round after round, the places that I can be in. Those of round `r` start at `starts[r]`. */
  const places = new Int32Array(budget + size);
  const listedIn = new Float64Array(size);
  let listing = 0;
  // By node, for this round and the next. Places that are not listed hold -2, so that no route leads through them.
  let values = new Float64Array(size).fill(-2);
  let later = new Float64Array(size).fill(-2);

  function runStep(node: number, against: number, far: Int32Array): number {
    let best = stepNearer(graph, far, node);
    for (let at = first[node]; at < first[node + 1]; at++) {
      const step = steps[at];
      if (step !== best && far[step] < far[node] && prospects(step, against) > prospects(best, against)) best = step;
    }
    return best;
  }

  function listPlaces(from: number, to: number, free: boolean, far: Int32Array): number {
    const mark = ++listing;
    let count = to;
    for (let index = from; index < to; index++) {
      const node = places[index];
      for (let at = first[node], end = first[node + 1]; at < end; at++) {
        const step = steps[at];
        if (!free && far[step] >= far[node]) continue;
        if (listedIn[step] !== mark) places[count++] = step;
        listedIn[step] = mark;
        if (!free) break;
      }
    }
    return count;
  }

  function weighPlaces(from: number, to: number, other: number, last: boolean, far: Int32Array): void {
    for (let index = from; index < to; index++) {
      const me = places[index];
      if (me === other || far[me] === 0 || far[other] === 0) {
        values[me] = Math.sign(far[other] - far[me]);
        continue;
      }
      const jump = prospects(me, other);
      let best = -2;
      if (last) {
        const chance = chanceToArrive(jumpChance, Math.min(far[me], far[other]));
        best = chance * Math.sign(far[other] - far[me]) + (1 - chance) * jump;
      } else for (let at = first[me]; at < first[me + 1]; at++) if (later[steps[at]] > best) best = later[steps[at]];
      values[me] = best + jumpChance * (jump - best);
    }
  }

  /** The value of each of my `choices`. */
  function weigh(me: number, other: number, far: Int32Array, choices: readonly number[]): number[] {
    const route = [other];
    const starts = [0, 1];
    places[0] = me;
    const rounds = Math.min(far[me], far[other], horizon);
    for (let round = 1, free = true; round <= rounds && starts[round] <= budget; round++) {
      route.push(runStep(route[round - 1], me, far));
      starts.push(listPlaces(starts[round - 1], starts[round], free, far));
      const width = starts[round + 1] - starts[round];
      free &&= starts[round + 1] + width * (rounds - round) * MERGING < budget;
    }
    const last = route.length - 1;
    for (let round = last; round >= 1; round--) {
      weighPlaces(starts[round], starts[round + 1], route[round], round === last, far);
      if (round < last)
        for (let index = starts[round + 1]; index < starts[round + 2]; index++) later[places[index]] = -2;
      [values, later] = [later, values];
    }
    const answer = choices.map((step) => later[step]);
    for (let index = starts[1]; index < starts[2]; index++) later[places[index]] = -2;
    return answer;
  }

  function choicesOf(me: number, other: number, far: Int32Array): number[] {
    const mustRun = far[me] <= far[other] && chanceToArrive(jumpChance, far[me]) >= WORTH_THE_RUN;
    return stepsFrom(graph, me).filter((step) => !mustRun || far[step] < far[me]);
  }

  function best(me: number, other: number, far: Int32Array): number {
    return Math.max(...weigh(me, other, far, choicesOf(me, other, far)));
  }

  return {
    exact: false,
    step(me, other, stone) {
      const far = graph.distances(stone);
      const choices = choicesOf(me, other, far);
      return choices.length === 1 ? choices[0] : bestStep(choices, weigh(me, other, far, choices), far, TIE);
    },
    value(me, other, stone) {
      const far = graph.distances(stone);
      // Each side's own look-ahead is a little hopeful, since it knows the other's route.
      return (best(me, other, far) - best(other, me, far)) / 2;
    },
    valueOfJump: prospects,
  };
}
