import { freePlaces } from './exact-judges.ts';
import type { Layer } from './layer.ts';
import { solveMatrixGame } from './matrix-game.ts';

/** Where the two runners' guarantees are closer than this, mixing moves gains nothing. */
const SADDLE = 1e-5;

/** What the sweeps at one score share. */
export interface ScoreWorkspace {
  readonly size: number;
  readonly jumpChance: number;
  readonly taking: (me: number, other: number, stone: number) => number;
  /** By nodes: the sum of the values over all places of the stone. */
  readonly sums: Float64Array;
  /** By ranks: one layer's values once the runners are placed, as each runner sees them. */
  readonly mine: Float32Array;
  readonly theirs: Float32Array;
}

function bestWorstCase({ first, steps }: Layer, size: number, placed: Float32Array, me: number, other: number): number {
  let best = -2;
  for (let own = first[me], reply = other; own < first[me + 1]; own++) {
    const row = steps[own] * size;
    // The best reply to the run usually refutes the other steps too.
    if (placed[row + reply] <= best) continue;
    let worst = 2;
    for (let at = first[other], end = first[other + 1]; at < end; at++) {
      const value = placed[row + steps[at]];
      if (value >= worst) continue;
      worst = value;
      reply = steps[at];
    }
    if (worst > best) best = worst;
  }
  return best;
}

const payoffs = new Float64Array(25);

function mixedValue({ first, steps }: Layer, size: number, placed: Float32Array, me: number, other: number): number {
  let count = 0;
  for (let own = first[me]; own < first[me + 1]; own++) {
    for (let at = first[other]; at < first[other + 1]; at++) payoffs[count++] = placed[steps[own] * size + steps[at]];
  }
  return solveMatrixGame(payoffs, first[me + 1] - first[me], first[other + 1] - first[other]);
}

function fillPlaced(workspace: ScoreWorkspace, { nodeAt }: Layer, values: Float32Array): void {
  const { size, jumpChance, taking, sums, mine, theirs } = workspace;
  for (let me = 0; me < size; me++) {
    for (let other = 0; other < size; other++) {
      const value = values[me * size + other];
      const free = freePlaces(size, me, other);
      let placed = value;
      if (me === 0 || other === 0) placed = taking(nodeAt[me], nodeAt[other], nodeAt[0]);
      else if (free > 0) placed += jumpChance * ((sums[nodeAt[me] * size + nodeAt[other]] - value) / free - value);
      mine[me * size + other] = placed;
      theirs[other * size + me] = -placed;
    }
  }
}

/**
 * One pass of value iteration at one score, outwards from the stone, which returns the largest change. The runners may
 * have different needs, so both orders of each pair are worked out.
 */
export function sweepScore(workspace: ScoreWorkspace, layer: Layer, values: Float32Array): number {
  fillPlaced(workspace, layer, values);
  const { size, jumpChance, sums, mine, theirs } = workspace;
  const { nodeAt } = layer;
  let largest = 0;
  for (let low = 1; low < size; low++) {
    for (let turn = 2 * low + 1; turn < 2 * size; turn++) {
      const high = turn >> 1;
      const isMine = (turn & 1) === 1;
      const me = isMine ? low : high;
      const other = isMine ? high : low;
      const pair = nodeAt[me] * size + nodeAt[other];
      const old = values[me * size + other];
      const free = freePlaces(size, me, other);
      const jump = free > 0 ? (sums[pair] - old) / free : old;
      // If both do best to stay, they stay until the stone jumps.
      mine[me * size + other] = jump;
      theirs[other * size + me] = -jump;
      let value = bestWorstCase(layer, size, mine, me, other);
      if (-bestWorstCase(layer, size, theirs, other, me) > value + SADDLE) {
        mine[me * size + other] = old + jumpChance * (jump - old);
        value = mixedValue(layer, size, mine, me, other);
      }
      mine[me * size + other] = value + jumpChance * (jump - value);
      theirs[other * size + me] = -mine[me * size + other];
      values[me * size + other] = value;
      sums[pair] += values[me * size + other] - old;
      largest = Math.max(largest, Math.abs(value - old));
    }
  }
  return largest;
}
