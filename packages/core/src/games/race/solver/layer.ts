import { type Graph, spread, stepsFrom } from './graph.ts';

/**
 * All the positions with the stone on one node. Nodes are ranked by their distance from it, so the stone has rank 0.
 * Only positions with the lower rank first are stored, row by row; the others have the opposite value.
 */
export interface Layer {
  readonly nodeAt: Int32Array;
  readonly rankOf: Int32Array;
  /** By rank, as are `first` and `steps`. Each node's steps are sorted, so its first leads towards the stone. */
  readonly far: Int32Array;
  readonly first: Int32Array;
  readonly steps: Int32Array;
}

export function layerLength(size: number): number {
  return ((size - 1) * (size - 2)) / 2;
}

/** Where a layer keeps the ranks `low` and `high`, for 0 < low < high. */
export function layerIndex(size: number, low: number, high: number): number {
  return (low - 1) * (size - 1) - (low * (low + 1)) / 2 + high - 1;
}

export function createLayer(graph: Graph, stone: number): Layer {
  const { size } = graph;
  const nodeAt = new Int32Array(size);
  const distances = new Int32Array(size).fill(-1);
  spread(graph, stone, size, distances, nodeAt);
  const rankOf = new Int32Array(size);
  for (let rank = 0; rank < size; rank++) rankOf[nodeAt[rank]] = rank;
  const first = new Int32Array(size + 1);
  const steps = new Int32Array(graph.first[size]);
  for (let rank = 0; rank < size; rank++) {
    const ranks = stepsFrom(graph, nodeAt[rank]).map((node) => rankOf[node]);
    steps.set(
      ranks.sort((a, b) => a - b),
      first[rank],
    );
    first[rank + 1] = first[rank] + ranks.length;
  }
  return { nodeAt, rankOf, far: nodeAt.map((node) => distances[node]), first, steps };
}

/** The stone never lands where it was, so this takes that place's `value` out of the `mean` over all places. */
export function meanElsewhere(size: number, mean: number, value: number): number {
  return size > 3 ? mean + (mean - value) * (1 / (size - 3)) : value;
}

/** What the sweeps of all layers share. Each array is a square matrix. */
export interface Workspace {
  readonly size: number;
  readonly jumpChance: number;
  /** How much the prospects after a taken stone count: 0 where the race ends with it. */
  readonly carry: number;
  /** By nodes: the mean of the values over all layers. */
  readonly prospects: Float64Array;
  /** By nodes: the changes of values that `prospects` doesn't include yet. */
  readonly changes: Float64Array;
  /** By ranks: one layer's values once the runners are placed. */
  readonly placed: Float32Array;
}

function fillPlaced(
  { size, jumpChance, carry, prospects, placed }: Workspace,
  layer: Layer,
  values: Float32Array,
): void {
  const { nodeAt, far } = layer;
  for (let low = 1, index = 0; low < size; low++) {
    placed[low] = 1 + carry * prospects[nodeAt[0] * size + nodeAt[low]];
    placed[low * size] = -placed[low];
    const row = nodeAt[low] * size;
    // The runner with the lower rank can fall behind in one round only if the other is this close.
    const close = far[low] + 2;
    for (let high = low + 1; high < size; high++) {
      const value = values[index++];
      const mixed = value + jumpChance * (meanElsewhere(size, prospects[row + nodeAt[high]], value) - value);
      placed[low * size + high] = mixed;
      if (far[high] <= close) placed[high * size + low] = -mixed;
    }
  }
}

/**
 * One Gauss-Seidel pass of value iteration, which returns the largest change. It works outwards from the stone, so it
 * settles every plain run at once. A position's value is the best worst case of the runner with the lower rank.
 */
export function sweep(workspace: Workspace, layer: Layer, values: Float32Array): number {
  fillPlaced(workspace, layer, values);
  const { size, jumpChance, prospects, changes, placed } = workspace;
  const { nodeAt, far, first, steps } = layer;
  let largest = 0;
  for (let low = 1, index = 0; low < size; low++) {
    const row = nodeAt[low] * size;
    const close = far[low] + 2;
    const run = first[low];
    const end = first[low + 1];
    for (let high = low + 1; high < size; high++) {
      const pair = row + nodeAt[high];
      const old = values[index];
      const jump = meanElsewhere(size, prospects[pair], old);
      // If both do best to stay, they stay until the stone jumps. Saying so spares hundreds of passes.
      placed[low * size + high] = jump;
      let best = -2;
      for (let mine = run, reply = high; mine < end; mine++) {
        const replies = steps[mine] * size;
        // The best reply to the run usually refutes the other steps too.
        if (placed[replies + reply] <= best) continue;
        let worst = 2;
        for (let theirs = first[high], last = first[high + 1]; theirs < last; theirs++) {
          const value = placed[replies + steps[theirs]];
          if (value >= worst) continue;
          worst = value;
          reply = steps[theirs];
        }
        if (worst > best) best = worst;
      }
      const mixed = best + jumpChance * (jump - best);
      placed[low * size + high] = mixed;
      if (far[high] <= close) placed[high * size + low] = -mixed;
      values[index++] = best;
      changes[pair] += best - old;
      if (Math.abs(best - old) > largest) largest = Math.abs(best - old);
    }
  }
  return largest;
}
