import type { SokobanOptions } from './answer.ts';
import { Deadlocks } from './deadlocks/deadlocks.ts';
import { Assignment } from './model/assignment.ts';
import { isTractable } from './model/board.ts';
import { Nearest } from './model/estimate.ts';
import { SearchDirection } from './model/search-direction.ts';
import { runPortfolio } from './portfolio.ts';
import { deliverBoxes, isHall } from './search/delivery.ts';
import { PushSearch } from './search/push-search.ts';
import { type Counts, SearchContext } from './search/search-context.ts';
import type { MacroMove } from './search/searcher.ts';
import { expandMacros } from './shorten/expand.ts';
import type { BestPushes } from './solution.ts';
import type { Memory } from './store/memory.ts';

/** The work that the exact search gets before the others start, on levels with at most this many boxes. */
const FIRST_TRY = 300_000;
const FEW_BOXES = 8;

export type Finding = BestPushes | 'unsolvable' | 'gave-up';

/** Chooses the searches for a level, and runs them. It yields after each small step. */
export function* find(
  direction: SearchDirection,
  options: SokobanOptions,
  memory: Memory,
  counts: Counts,
): Generator<void, Finding> {
  const { board } = direction;
  const { optimal, lane } = options;
  const setting = { direction, memory, countsSteps: optimal === 'moves' };

  const toPush = ({ from, before }: MacroMove): number => board.next.indexOf(before, from * 4);

  function* run(search: PushSearch, work: number, isOptimal: boolean): Generator<void, Finding> {
    const stop = board.meter.work + work;
    while (board.meter.work < stop && !memory.isFull) {
      if (!search.step()) return 'unsolvable';
      if (search.solution) return { pushes: search.solution.map(toPush), isOptimal };
      counts.positions++;
      counts.placed = Math.max(counts.placed, search.placed);
      yield;
    }
    search.release();
    return 'gave-up';
  }

  if (!optimal && isHall(board)) {
    const { pushes, left } = yield* deliverBoxes(direction);
    if (left.length === 0 && pushes.length > 0) return { pushes, isOptimal: false };
  }
  if (!isTractable(board)) {
    const estimate = new Nearest(direction, !optimal);
    estimate.update(board.boxes);
    yield;
    const search = new PushSearch({ ...setting, estimate, costWeight: optimal ? 1 : 0.25 });
    yield;
    return yield* run(search, Number.POSITIVE_INFINITY, optimal !== undefined);
  }
  const deadlocks = new Deadlocks(direction, memory);
  yield;
  if (optimal || board.boxes.length <= FEW_BOXES) {
    yield* direction.tabulate(board.goals);
    const search = new PushSearch({
      ...setting,
      estimate: new Assignment(direction, board.goals),
      costWeight: 1,
      deadlocks,
    });
    const finding = yield* run(search, optimal ? Number.POSITIVE_INFINITY : FIRST_TRY, true);
    if (optimal || finding !== 'gave-up') return finding;
  }
  const pulling = new Deadlocks(new SearchDirection(board, true), memory);
  yield;
  const context = new SearchContext(deadlocks, pulling, memory, counts);
  yield;
  const outcome = yield* runPortfolio(context, lane);
  return outcome === 'unsolvable' ? outcome : { pushes: yield* expandMacros(direction, outcome), isOptimal: false };
}
