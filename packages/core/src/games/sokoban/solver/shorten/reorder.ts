import type { IndexedBoard } from '../model/board.ts';
import { toBoxRuns, Walker } from './walker.ts';

/** How many runs one may be moved past. */
const SPAN = 4;

/** Changes the order of the runs where that saves walking, until the meter reaches `stop`. The pushes stay the same. */
export function* reorder(board: IndexedBoard, pushes: readonly number[], stop: number): Generator<void, number[]> {
  const runs = toBoxRuns(board, pushes);
  const walker = new Walker(board);
  const trial = new Walker(board);

  function movesOf(order: readonly number[][], limit: number): number {
    trial.filled.set(walker.filled);
    trial.player = walker.player;
    let moves = 0;
    for (const run of order) {
      for (const push of run) {
        moves += trial.play(push)?.length ?? limit;
        if (moves >= limit) return limit;
      }
    }
    return moves;
  }

  for (let at = 0; at < runs.length && board.meter.work < stop; at++) {
    for (let span = 2; span <= SPAN + 1 && at + span <= runs.length; span++) {
      const window = runs.slice(at, at + span);
      const next = runs[at + span]?.slice(0, 1) ?? [];
      let least = movesOf([...window, next], 1 << 30);
      const orders = [[window[span - 1], ...window.slice(0, -1)]];
      if (span > 2) orders.push([...window.slice(1), window[0]]);
      for (const order of orders) {
        const moves = movesOf([...order, next], least);
        if (moves < least) runs.splice(at, span, ...order);
        least = moves;
      }
      yield;
    }
    for (const push of runs[at]) walker.force(push);
  }
  return runs.flat();
}
