import { type Graph, stepsFrom } from './graph.ts';

/**
 * One way to judge races at one score, on nodes. A value is the chance that `me` wins less the chance that `other`
 * does. Neither runner stands on the stone, except in `valueOfTaking`.
 */
export interface Judge {
  readonly exact: boolean;
  /** Where `me` should step. */
  step(me: number, other: number, stone: number): number;
  /** Where one step could be exploited by a runner who foresaw it: how often to take each of `stepsFrom(me)`. */
  mix?(me: number, other: number, stone: number): number[] | null;
  /** The value when a round begins. */
  value(me: number, other: number, stone: number): number;
  /** The value if the stone jumps away now. */
  valueOfJump(me: number, other: number, stone: number): number;
  /** The value when a runner has just reached the stone, or both have. */
  valueOfTaking(me: number, other: number, stone: number): number;
}

/** A value for each two nodes, averaged over all the places where the stone may land. */
export type Prospects = (me: number, other: number) => number;

/** The value once the runners are placed, before it is known whether the stone jumps. */
export function placedValue(judge: Judge, jumpChance: number, me: number, other: number, stone: number): number {
  if (me === stone || other === stone) return judge.valueOfTaking(me, other, stone);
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

/** The step whose worst case is best. */
export function safestStep(
  graph: Graph,
  placed: (me: number, other: number) => number,
  [me, other, stone]: readonly number[],
  tie: number,
): number {
  const steps = stepsFrom(graph, me);
  const replies = stepsFrom(graph, other);
  const worst = steps.map((step) => Math.min(...replies.map((reply) => placed(step, reply))));
  return bestStep(steps, worst, graph.distances(stone), tie);
}
