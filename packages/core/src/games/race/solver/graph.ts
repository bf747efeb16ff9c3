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
  /** The distances from `node` to every node. Answers are shared, so don't change them. */
  distances(node: number): Int32Array;
}

/** How many numbers one cache may hold. */
const CACHE_LIMIT = 2 ** 22;

/** Remembers answers of about `length` numbers each, and starts afresh when they fill the cache. */
export function cached<Answer>(length: number, compute: (node: number) => Answer): (node: number) => Answer {
  const answers = new Map<number, Answer>();
  return (node) => {
    let answer = answers.get(node);
    if (answer === undefined) {
      if (answers.size * length > CACHE_LIMIT) answers.clear();
      answer = compute(node);
      answers.set(node, answer);
    }
    return answer;
  };
}

/**
 * Breadth-first search. It lists nodes in `found`, nearest first, until that is full or `radius` is reached, and
 * returns their number. It writes their distances into `far`, which must hold -1 everywhere.
 */
export function spread(graph: Graph, from: number, radius: number, far: Int32Array, found: Int32Array): number {
  const { first, steps } = graph;
  let count = 1;
  found[0] = from;
  far[from] = 0;
  for (let head = 0; head < count && far[found[head]] < radius; head++) {
    const node = found[head];
    for (let at = first[node], end = first[node + 1] - 1; at < end && count < found.length; at++) {
      const next = steps[at];
      if (far[next] >= 0) continue;
      far[next] = far[node] + 1;
      found[count++] = next;
    }
  }
  return count;
}

function build(maze: Maze): Graph {
  const cellOf = new Int32Array(regions(maze)[0] ?? []);
  const size = cellOf.length;
  const nodeOf = new Int32Array(maze.cells.length).fill(-1);
  for (let node = 0; node < size; node++) nodeOf[cellOf[node]] = node;
  const first = new Int32Array(size + 1);
  const steps = new Int32Array(size * ACTIONS.length);
  for (let node = 0, at = 0; node < size; node++) {
    for (let action = 0; action < ACTIONS.length; action++) {
      const cell = destination(maze, cellOf[node], ACTIONS[action]);
      if (cell >= 0) steps[at++] = nodeOf[cell];
    }
    first[node + 1] = at;
  }
  const queue = new Int32Array(size);
  const distances = cached(size, (node) => {
    const far = new Int32Array(size).fill(-1);
    spread(graph, node, size, far, queue);
    return far;
  });
  const graph = { size, cellOf, nodeOf, first, steps, distances };
  return graph;
}

const graphs = new WeakMap<Maze, Graph>();

/** One graph for each maze, so that rivals, analysts and overlays share their distances. */
export function graphOf(maze: Maze): Graph {
  const graph = graphs.get(maze) ?? build(maze);
  graphs.set(maze, graph);
  return graph;
}

export function stepsFrom({ first, steps }: Graph, node: number): number[] {
  const found: number[] = [];
  for (let at = first[node]; at < first[node + 1]; at++) found.push(steps[at]);
  return found;
}

/** A position as the runner on `rival` sees it. */
export function toNodes({ nodeOf }: Graph, position: RacePosition): [me: number, other: number, stone: number] {
  const [me, other, stone] = [nodeOf[position.rival], nodeOf[position.player], nodeOf[position.stone]];
  if (me >= 0 && other >= 0 && stone >= 0) return [me, other, stone];
  throw new RangeError('the runners and the stone must be in the largest region');
}
export function actionTo(maze: Maze, { cellOf }: Graph, from: number, to: number): Action {
  return ACTIONS.find((direction) => destination(maze, cellOf[from], direction) === cellOf[to]) ?? 'stay';
}
