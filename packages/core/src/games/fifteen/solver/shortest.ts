import { createRoot, type Root, searchWithin } from './beam-stack.ts';
import type { Board, Bounds } from './board.ts';
import { hasLargeTier } from './partitions.ts';
import { isBuilt, obtainDatabase } from './store.ts';

/** The most cells of a frame that has pattern databases. */
export const MAX_EXACT_CELLS = 16;

/** A board that is still open after this many nodes is a hard one: it gets a dive, and the large tables. */
const SMALL_EFFORT = 150_000;
const LARGE_EFFORT = 1_000_000;

/** Raises the lower bound, two moves at a time, until it meets the best route or `effort` nodes have been expanded. */
function* deepen(root: Root, bounds: Bounds, effort: number): Generator<void> {
  bounds.atLeast = Math.max(bounds.atLeast, root.estimate);
  for (let spent = 0; bounds.atLeast < bounds.route.length; ) {
    const search = searchWithin(root, bounds.atLeast, 'whole');
    let step = search.next();
    for (; !step.done; step = search.next()) {
      spent += step.value;
      yield;
    }
    if (step.value) bounds.route = step.value;
    else bounds.atLeast += 2;
    if (spent > effort) return;
  }
}

/** Shortens the best route for as long as a dive can. */
function* dive(root: Root, bounds: Bounds): Generator<unknown> {
  while (bounds.atLeast < bounds.route.length) {
    const route = yield* searchWithin(root, bounds.route.length - 2, 'dive');
    if (!route) return;
    bounds.route = route;
  }
}

/** Closes the bounds on a board of up to 16 cells that is no wider than it is high, by iterative deepening. */
export function* findShortest(board: Board, bounds: Bounds): Generator<unknown> {
  let root = createRoot(yield* obtainDatabase(board, isBuilt(board, 'large') ? 'large' : 'small'), board);
  if (hasLargeTier(board) && !isBuilt(board, 'large')) {
    yield* deepen(root, bounds, SMALL_EFFORT);
    yield* dive(root, bounds);
    if (bounds.atLeast === bounds.route.length) return;
    root = createRoot(yield* obtainDatabase(board, 'large'), board);
  }
  yield* deepen(root, bounds, LARGE_EFFORT);
  yield* dive(root, bounds);
  yield* deepen(root, bounds, Number.POSITIVE_INFINITY);
}
