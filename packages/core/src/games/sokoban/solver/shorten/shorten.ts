import type { Board } from '../model/board.ts';
import type { Course } from '../model/course.ts';
import { reorder } from './reorder.ts';
import { reroute } from './reroute.ts';
import { Walker } from './walker.ts';

/** The work that saving pushes may take, and saving steps. */
const REROUTE_WORK = 6e6;
const REORDER_WORK = 2e6;

/** Holds the best pushes so far, so that shortening can stop at any time. */
export interface Draft {
  pushes: number[];
}

/** Gives each box a better way in turn, for as long as that saves pushes. */
export function* savePushes(course: Course, draft: Draft): Generator<void> {
  const { boxes, meter } = course.board;
  const stop = meter.work + REROUTE_WORK;
  for (let box = 0, idle = 0; idle < boxes.length && meter.work < stop; box = (box + 1) % boxes.length) {
    const shorter = yield* reroute(course, draft.pushes, boxes[box]);
    idle = shorter ? 1 : idle + 1;
    if (shorter) draft.pushes = shorter;
  }
}

export function* saveSteps(board: Board, draft: Draft): Generator<void> {
  const stop = board.meter.work + REORDER_WORK;
  for (let pass = 0; pass < 2 && board.meter.work < stop; pass++) draft.pushes = yield* reorder(board, draft.pushes);
}

/** The pushes with the walks between them, in LURD. It ends where the boxes are first all on goals. */
export function writeOut({ board, to, isTarget }: Course, pushes: readonly number[]): string {
  const walker = new Walker(board);
  let astray = board.boxes.filter((box) => !isTarget[box]).length;
  let solution = '';
  for (const push of pushes) {
    solution += walker.play(push);
    astray += isTarget[push >> 2] - isTarget[to[push]];
    if (astray === 0) break;
  }
  return solution;
}
