import { DIRECTIONS } from '../../../grid.ts';
import { ACTIONS, type Action, destination, type Maze, regions } from '../maze.ts';
import type { RacePosition } from '../state.ts';

/** The region where the race takes place. Its cells, numbered from 0, are called nodes. */
export interface Graph {
  readonly size: number;
  readonly cellOf: Int32Array;
  /** -1 outside the region. */
  readonly nodeOf: Int32Array;
  /** Where a runner on `node` can be after a round: `steps` from `first[node]` up to `first[node + 1]`, itself last. */
  readonly first: Int32Array;
  readonly steps: Int32Array;
  /** The distances from `node` to every node. Recent answers are kept, so don't change them. */
  distances(node: number): Int32Array;
}

const KEPT_DISTANCES = 2 ** 22;

const graphs = new WeakMap<Maze, Graph>();

function build(maze: Maze): Graph {
  const cellOf = Int32Array.from(regions(maze)[0] ?? []);
  const size = cellOf.length;
  const nodeOf = new Int32Array(maze.cells.length).fill(-1);
  for (let node = 0; node < size; node++) nodeOf[cellOf[node]] = node;
  const first = new Int32Array(size + 1);
  const steps = new Int32Array(size * ACTIONS.length);
  for (let node = 0, at = 0; node < size; node++) {
    for (const action of ACTIONS) {
      const cell = destination(maze, cellOf[node], action);
      if (cell >= 0) steps[at++] = nodeOf[cell];
    }
    first[node + 1] = at;
  }
  const kept = new Map<number, Int32Array>();
  const queue = new Int32Array(size);
  function distances(from: number): Int32Array {
    let row = kept.get(from);
    if (row) return row;
    row = new Int32Array(size).fill(-1);
    row[from] = 0;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail; head++) {
      const node = queue[head];
      for (let at = first[node]; at < first[node + 1] - 1; at++) {
        if (row[steps[at]] >= 0) continue;
        row[steps[at]] = row[node] + 1;
        queue[tail++] = steps[at];
      }
    }
    if (kept.size * size > KEPT_DISTANCES) kept.clear();
    kept.set(from, row);
    return row;
  }
  return { size, cellOf, nodeOf, first, steps, distances };
}

/** One graph for each maze, so that rivals, analysts and overlays share their distances. */
export function graphOf(maze: Maze): Graph {
  const graph = graphs.get(maze) ?? build(maze);
  graphs.set(maze, graph);
  return graph;
}

export function toNodes({ nodeOf }: Graph, { player, rival, stone }: RacePosition): [number, number, number] {
  const nodes: [number, number, number] = [nodeOf[rival], nodeOf[player], nodeOf[stone]];
  if (!nodes.every((node) => node >= 0))
    throw new RangeError('the runners and the stone must be in the largest region');
  return nodes;
}

export function actionTo(maze: Maze, { cellOf }: Graph, from: number, to: number): Action {
  return DIRECTIONS.find((direction) => destination(maze, cellOf[from], direction) === cellOf[to]) ?? 'stay';
}
