import type { SokobanOptions } from './answer.ts';
import { Deadlocks } from './deadlocks/deadlocks.ts';
import { Assignment } from './model/assignment.ts';
import { isTractable } from './model/board.ts';
import { Course } from './model/course.ts';
import { Nearest } from './model/estimate.ts';
import { runPortfolio } from './portfolio.ts';
import { Hunt, type Tally } from './search/hunt.ts';
import { PushSearch } from './search/push-search.ts';
import type { Leg } from './search/searcher.ts';
import { route } from './shorten/route.ts';
import type { Memory } from './store/memory.ts';

/** The work that the exact search gets before the others start, on levels with at most this many boxes. */
const FIRST_TRY = 300_000;
const FEW_BOXES = 8;

/** A solution as the states before each push. With `isExact`, no solution has fewer pushes, or moves if asked. */
export type Finding = { readonly pushes: number[]; readonly isExact: boolean } | 'unsolvable' | 'gave-up';

/** Chooses the searches for a level, and runs them. It yields after each small step. */
export function* find(course: Course, options: SokobanOptions, memory: Memory, tally: Tally): Generator<void, Finding> {
  const { board } = course;
  const { optimal, lane } = options;
  const setting = { course, memory, countsSteps: optimal === 'moves' };

  const toPush = ({ from, before }: Leg): number => board.next.indexOf(before, from * 4);

  function* run(search: PushSearch, work: number, isExact: boolean): Generator<void, Finding> {
    const stop = board.meter.work + work;
    while (board.meter.work < stop && !memory.isFull) {
      if (!search.step()) return 'unsolvable';
      if (search.solution) return { pushes: search.solution.map(toPush), isExact };
      tally.positions++;
      tally.placed = Math.max(tally.placed, search.placed);
      yield;
    }
    search.release();
    return 'gave-up';
  }

  if (!isTractable(board)) {
    const estimate = new Nearest(course, !optimal);
    estimate.update(board.boxes);
    yield;
    const search = new PushSearch({ ...setting, estimate, thrift: optimal ? 1 : 0.25 });
    yield;
    return yield* run(search, Number.POSITIVE_INFINITY, optimal !== undefined);
  }
  const deadlocks = new Deadlocks(course, memory);
  yield;
  if (optimal || board.boxes.length <= FEW_BOXES) {
    yield* course.tabulate(board.goals);
    const search = new PushSearch({ ...setting, estimate: new Assignment(course, board.goals), thrift: 1, deadlocks });
    const finding = yield* run(search, optimal ? Number.POSITIVE_INFINITY : FIRST_TRY, true);
    if (optimal || finding !== 'gave-up') return finding;
  }
  const pulling = new Deadlocks(new Course(board, true), memory);
  yield;
  const hunt = new Hunt(deadlocks, pulling, memory, tally);
  yield;
  const outcome = yield* runPortfolio(hunt, lane);
  return outcome === 'unsolvable' ? outcome : { pushes: yield* route(course, outcome), isExact: false };
}
