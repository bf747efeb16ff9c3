import { now } from '../../../host.ts';
import type { Search } from '../../../search.ts';
import type { FifteenAnswer, FifteenOptions, FifteenProgress } from './answer.ts';
import { type Board, type Bounds, manhattanDistance, reflect, reflectCell, tilesAlong } from './board.ts';
import { construct } from './construct.ts';
import { findShortest, MAX_EXACT_CELLS } from './shortest.ts';
import { isBuilt } from './store.ts';
import { FIRST_WIDTH, searchBeam, widenBeams } from './widen.ts';

function* tighten(board: Board, bounds: Bounds, deadline: number, lane: FifteenOptions['lane']): Generator<unknown> {
  if (board.tiles.length > MAX_EXACT_CELLS) return yield* widenBeams(board, bounds, deadline);
  if (!isBuilt(board)) yield* searchBeam(board, bounds, FIRST_WIDTH);
  if (bounds.atLeast < bounds.route.length) yield* findShortest(board, bounds, lane);
}

/** Starts from a solution made line by line, and reports each shorter one and each higher bound until the two meet. */
export function* improve(
  given: Board,
  seconds: number,
  lane?: FifteenOptions['lane'],
): Search<FifteenProgress, FifteenAnswer> {
  // Upright frames are quicker to tabulate, and a frame and its reflection then share their tables.
  const board = given.width > given.height ? reflect(given) : given;
  const bounds: Bounds = { route: construct(board), atLeast: manhattanDistance(board) };
  const tiles = (): number[] =>
    tilesAlong(given, board === given ? bounds.route : bounds.route.map((cell) => reflectCell(board, cell)));
  const steps = tighten(board, bounds, now() + seconds * 1000, lane);
  let reported: Bounds | undefined;
  while (bounds.atLeast < bounds.route.length) {
    const isNews = reported?.route !== bounds.route || reported.atLeast !== bounds.atLeast;
    reported = { ...bounds };
    if ((yield isNews ? { tiles: tiles(), atLeast: bounds.atLeast } : undefined) || steps.next().done) break;
  }
  return { status: 'solved', tiles: tiles(), optimal: bounds.atLeast === bounds.route.length };
}
