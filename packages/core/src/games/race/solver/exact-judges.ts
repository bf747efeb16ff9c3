import type { Solution } from './exact.ts';
import { type Graph, stepsFrom } from './graph.ts';
import { type Judge, type Prospects, placedValue, safestStep } from './judge.ts';
import { layerIndex, layerLength, meanElsewhere } from './layer.ts';
import { solveMatrixGame } from './matrix-game.ts';
import type { Needs } from './stakes.ts';

/** The value of every position at one score. */
export interface ScoreSolution {
  /** By the stone's node and the runners' ranks, times `SCALE`. */
  readonly values: Int16Array;
  /** By the runners' nodes: the sum of the values over all places of the stone. */
  readonly sums: Float64Array;
}

export interface Scores {
  /** By needs, for the runner who needs at least as many as the other. */
  readonly solved: readonly (readonly ScoreSolution[])[];
  /** For each place of the stone, each node's rank in that layer. */
  readonly ranks: Uint16Array;
}

export const SCALE = 32_767;

/** A little over the rounding of stored values. */
const TIES = { oneStone: 5e-7, several: 1.5 / SCALE };

/** How many places the stone can jump to. */
export function freePlaces(size: number, me: number, other: number): number {
  return size - (me === other ? 2 : 3);
}

/** The value just before a new stone lands. It lands on neither runner, and one of them stands on the old one. */
function landingAt(size: number, solved: Scores['solved'], [mine, theirs]: Needs): Prospects {
  if (mine === 0 || theirs === 0) return () => Math.sign(theirs - mine);
  const { sums } = solved[Math.max(mine, theirs)][Math.min(mine, theirs)];
  return (me, other) =>
    (mine >= theirs ? sums[me * size + other] : -sums[other * size + me]) / (freePlaces(size, me, other) + 1);
}

export function takingAt(size: number, solved: Scores['solved'], [mine, theirs]: Needs): Judge['valueOfTaking'] {
  const won = landingAt(size, solved, [mine - 1, theirs]);
  const lost = landingAt(size, solved, [mine, theirs - 1]);
  const shared = landingAt(size, solved, [mine - 1, theirs - 1]);
  return (me, other, stone) => (me !== stone ? lost : other !== stone ? won : shared)(me, other);
}

function playSafest(graph: Graph, jumpChance: number, tie: number, values: Omit<Judge, 'exact' | 'step'>): Judge {
  const judge: Judge = {
    ...values,
    exact: true,
    step: (me, other, stone) =>
      safestStep(graph, (step, reply) => placedValue(judge, jumpChance, step, reply, stone), [me, other, stone], tie),
  };
  return judge;
}

/** For a race to one stone. */
export function createExactJudge(graph: Graph, jumpChance: number, { values, ranks, prospects }: Solution): Judge {
  const { size } = graph;
  function value(me: number, other: number, stone: number): number {
    if (me === other) return 0;
    const mine = ranks[stone * size + me];
    const theirs = ranks[stone * size + other];
    const index = layerIndex(size, Math.min(mine, theirs), Math.max(mine, theirs));
    return Math.sign(theirs - mine) * values[stone * layerLength(size) + index];
  }
  return playSafest(graph, jumpChance, TIES.oneStone, {
    value,
    valueOfJump: (me, other, stone) => meanElsewhere(size, prospects[me * size + other], value(me, other, stone)),
    valueOfTaking: (me, other, stone) => Number(me === stone) - Number(other === stone),
  });
}

/**
 * For one score of a race to several stones. A runner who leads on stones wins by staying on the other's cell, since
 * both then take every stone. To shake off such a shadow, the other has to be unpredictable.
 */
export function createScoreJudge(graph: Graph, jumpChance: number, { solved, ranks }: Scores, needs: Needs): Judge {
  const { size } = graph;
  const { values } = solved[Math.max(...needs)][Math.min(...needs)];
  const landing = landingAt(size, solved, needs);
  const stored = (me: number, other: number, stone: number): number =>
    values[(stone * size + ranks[stone * size + me]) * size + ranks[stone * size + other]] / SCALE;
  const value: Judge['value'] = needs[0] >= needs[1] ? stored : (me, other, stone) => -stored(other, me, stone);
  const judge = playSafest(graph, jumpChance, TIES.several, {
    value,
    mix(me, other, stone) {
      const [steps, replies] = [stepsFrom(graph, me), stepsFrom(graph, other)];
      const payoffs = steps.map((step) => replies.map((reply) => placedValue(judge, jumpChance, step, reply, stone)));
      const safest = Math.max(...payoffs.map((row) => Math.min(...row)));
      if (value(me, other, stone) <= safest + TIES.several) return null;
      const chances: number[] = [];
      const mixed = solveMatrixGame(payoffs.flat(), steps.length, replies.length, chances);
      return mixed > safest + TIES.several ? chances : null;
    },
    valueOfJump(me, other, stone) {
      const [free, here] = [freePlaces(size, me, other), value(me, other, stone)];
      return free > 0 ? (landing(me, other) * (free + 1) - here) / free : here;
    },
    valueOfTaking: takingAt(size, solved, needs),
  });
  return judge;
}
