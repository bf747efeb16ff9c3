import type { Graph } from './graph.ts';

/**
 * One way to judge races, on nodes. A value is the chance that `me` wins less the chance that `other` does, so
 * swapping the runners changes its sign. Neither runner stands on the stone.
 */
export interface Judge {
  readonly exact: boolean;
  /** Where `me` should step. */
  step(me: number, other: number, stone: number): number;
  /** The value when a round begins. */
  value(me: number, other: number, stone: number): number;
  /** The value if the stone jumps away now. */
  valueOfJump(me: number, other: number, stone: number): number;
}

/** A value for each two nodes, averaged over all the places where the stone may land. */
export type Prospects = (me: number, other: number) => number;

/** The value once the runners are placed, before it is known whether the stone jumps. */
export function placedValue(judge: Judge, jumpChance: number, me: number, other: number, stone: number): number {
  if (me === stone || other === stone) return Number(me === stone) - Number(other === stone);
  return jumpChance * judge.valueOfJump(me, other, stone) + (1 - jumpChance) * judge.value(me, other, stone);
}

/** The chance that the stone waits for a runner who is `distance` steps away. */
export function chanceToArrive(jumpChance: number, distance: number): number {
  return (1 - jumpChance) ** Math.max(0, distance - 1);
}

/** The rounds after which the chance that the stone hasn't jumped is down to `chance`. */
export function roundsUntil(jumpChance: number, chance: number): number {
  return Math.max(1, Math.ceil(Math.log(chance) / Math.log1p(-jumpChance)));
}

/** The first step of a shortest path, where `far` holds the distances from its end. */
export function stepNearer({ first, steps }: Graph, far: Int32Array, node: number): number {
  let at = first[node];
  while (steps[at] !== node && far[steps[at]] >= far[node]) at++;
  return steps[at];
}

/** Runs for the stone and takes a jump for a fresh start, which is exact if the stone never jumps. */
export function createSprinter(graph: Graph, jumpChance: number): Judge {
  return {
    exact: jumpChance === 0,
    step: (me, _other, stone) => stepNearer(graph, graph.distances(stone), me),
    value(me, other, stone) {
      const far = graph.distances(stone);
      return Math.sign(far[other] - far[me]) * chanceToArrive(jumpChance, Math.min(far[me], far[other]));
    },
    valueOfJump: () => 0,
  };
}

/** The step with the highest value. Values within `tie` count as equal, and then the step nearest the stone wins. */
export function bestStep(steps: readonly number[], values: readonly number[], far: Int32Array, tie: number): number {
  const enough = Math.max(...values) - tie;
  let best = -1;
  for (let at = 0; at < steps.length; at++) {
    if (values[at] < enough) continue;
    if (best < 0 || (far[steps[at]] - far[steps[best]] || values[best] - values[at]) < 0) best = at;
  }
  return steps[best];
}
