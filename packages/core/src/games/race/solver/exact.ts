import type { Search } from '../../../search.ts';
import { type Graph, stepsFrom } from './graph.ts';
import { bestStep, type Judge, placedValue } from './judge.ts';
import { createLayer, layerIndex, layerLength, meanElsewhere, sweep, type Workspace } from './layer.ts';

/** The value of every position. */
export interface Solution {
  /** One layer after another. */
  readonly values: Float32Array;
  /** For each place of the stone, each node's rank in that layer. */
  readonly ranks: Uint16Array;
  readonly prospects: Float64Array;
}

/** Up to here every jump chance is solved. Frequent jumps make long races, which take many more sweeps. */
const SMALL = 200;
/** Its values take 54 MB. */
const LARGEST = 300;
const FREQUENT_JUMPS = 0.2;

const LAYERS_PER_UPDATE = 12;

/** A little over the rounding of stored values. */
const TIE = 5e-7;

export function canSolve({ size }: Graph, jumpChance: number): boolean {
  return size <= (jumpChance > FREQUENT_JUMPS ? SMALL : LARGEST);
}

function updateProspects({ size, prospects, changes }: Workspace): void {
  for (let me = 0; me < size; me++) {
    for (let other = 0; other < me; other++) {
      prospects[me * size + other] += (changes[me * size + other] - changes[other * size + me]) / (size - 2);
      prospects[other * size + me] = -prospects[me * size + other];
    }
  }
  changes.fill(0);
}

/**
 * Value iteration for a stochastic game (Shapley, 1953), with pure moves. Layers affect each other only through jumps,
 * so each is swept alone against the prospects, which follow the layers.
 */
export function* solve(graph: Graph, jumpChance: number): Search<number, Solution | null> {
  const { size } = graph;
  const tolerance = size <= SMALL ? 2e-5 : 2e-4;
  const layers = Array.from({ length: size }, (_, stone) => createLayer(graph, stone));
  const length = layerLength(size);
  const values = new Float32Array(size * length);
  const workspace = {
    size,
    jumpChance,
    prospects: new Float64Array(size * size),
    changes: new Float64Array(size * size),
    placed: new Float32Array(size * size),
  };
  // A few layers can take far longer than the rest. They go on alone, until a pass over all finds no change.
  const stones = layers.map((_, stone) => stone);
  for (let pending = stones, done = 0; done < 1; ) {
    const unsettled: number[] = [];
    let largest = tolerance;
    for (const [at, stone] of pending.entries()) {
      const change = sweep(workspace, layers[stone], values.subarray(stone * length, (stone + 1) * length));
      if (change > tolerance) unsettled.push(stone);
      largest = Math.max(largest, change);
      if ((pending.length - 1 - at) % LAYERS_PER_UPDATE === 0) updateProspects(workspace);
      if (yield) return null;
    }
    const finished = pending === stones && unsettled.length === 0;
    done = finished ? 1 : Math.max(done, (0.99 * Math.log(largest)) / Math.log(tolerance));
    pending = unsettled.length > 0 ? unsettled : stones;
    if (yield done) return null;
  }
  const ranks = new Uint16Array(size * size);
  for (let stone = 0; stone < size; stone++) ranks.set(layers[stone].rankOf, stone * size);
  return { values, ranks, prospects: workspace.prospects };
}

/** Plays the step with the best worst case. */
export function createExactJudge(graph: Graph, jumpChance: number, { values, ranks, prospects }: Solution): Judge {
  const { size } = graph;
  const judge: Judge = {
    exact: true,
    step(me, other, stone) {
      const steps = stepsFrom(graph, me);
      const replies = stepsFrom(graph, other);
      const worst = steps.map((step) =>
        Math.min(...replies.map((reply) => placedValue(judge, jumpChance, step, reply, stone))),
      );
      return bestStep(steps, worst, graph.distances(stone), TIE);
    },
    value(me, other, stone) {
      if (me === other) return 0;
      const mine = ranks[stone * size + me];
      const theirs = ranks[stone * size + other];
      const index = layerIndex(size, Math.min(mine, theirs), Math.max(mine, theirs));
      return Math.sign(theirs - mine) * values[stone * layerLength(size) + index];
    },
    valueOfJump: (me, other, stone) => meanElsewhere(size, prospects[me * size + other], judge.value(me, other, stone)),
  };
  return judge;
}
