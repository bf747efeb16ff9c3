import type { IndexedBoard } from '../model/board.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { BestPushes } from '../solution.ts';
import { bestBoxPath } from './box-path.ts';
import { reorder } from './reorder.ts';

/** The work that saving pushes may take, and saving steps. */
const BOX_PATH_WORK = 6e6;
const REORDER_WORK = 5e6;

/** Gives each box a better way in turn, for as long as that saves pushes. */
export function* savePushes(direction: SearchDirection, best: BestPushes): Generator<void> {
  const { boxes, meter, size } = direction.board;
  // Even one box takes this much.
  if (best.pushes.length * size > BOX_PATH_WORK) return;
  const stop = meter.work + BOX_PATH_WORK;
  for (let box = 0, idle = 0; idle < boxes.length && meter.work < stop; box = (box + 1) % boxes.length) {
    const shorter = yield* bestBoxPath(direction, best.pushes, boxes[box]);
    idle = shorter ? 1 : idle + 1;
    if (shorter) best.pushes = shorter;
  }
}

export function* saveSteps(board: IndexedBoard, best: BestPushes): Generator<void> {
  const stop = board.meter.work + REORDER_WORK;
  for (let pass = 0; pass < 2; pass++) best.pushes = yield* reorder(board, best.pushes, stop);
}
