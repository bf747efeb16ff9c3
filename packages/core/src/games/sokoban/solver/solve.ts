import { now } from '../../../host.ts';
import type { Search } from '../../../search.ts';
import type { SokobanLevel } from '../level.ts';
import { verifySolution } from '../verify.ts';
import type { SokobanAnswer, SokobanOptions, SokobanProgress } from './answer.ts';
import { find } from './find.ts';
import { isTractable } from './model/board.ts';
import { prepare } from './prepare.ts';
import { type BestPushes, savePushes, saveSteps, writeOut } from './shorten/shorten.ts';
import { Memory } from './store/memory.ts';

const DEFAULT_MEGABYTES = 1024;
/** The milliseconds between yields, and between reports. */
const SLICE = 2;
const REPORT = 100;

/** The whole job: prepare the level, find a solution, shorten it, and replay it through the rules. */
export function* solve(level: SokobanLevel, options: SokobanOptions): Search<SokobanProgress, SokobanAnswer> {
  const counts = { positions: 0, placed: 0 };
  let walledUp = 0;
  let isStopped = false;
  let yieldedAt = now();
  let reportedAt = yieldedAt - REPORT / 2;

  /** Runs a task to its result, or to undefined if told to stop. */
  function* drive<Result>(task: Generator<void, Result>): Search<SokobanProgress, Result | undefined> {
    while (!isStopped) {
      const step = task.next();
      if (step.done) return step.value;
      if (now() - yieldedAt < SLICE) continue;
      yieldedAt = now();
      const isDue = yieldedAt - reportedAt >= REPORT;
      if (isDue) reportedAt = yieldedAt;
      isStopped = yield isDue ? { positions: counts.positions, placed: counts.placed + walledUp } : undefined;
    }
    return undefined;
  }

  isStopped = yield undefined;
  const direction = yield* drive(prepare(level));
  if (!direction) return { status: direction === null ? 'unsolvable' : 'gave-up' };
  walledUp = level.boxes.length - direction.board.boxes.length;
  const finding = yield* drive(find(direction, options, new Memory(options.memory ?? DEFAULT_MEGABYTES), counts));
  if (typeof finding !== 'object') return { status: finding ?? 'gave-up' };

  const best: BestPushes = { pushes: finding.pushes };
  if (options.optimal !== 'moves' && isTractable(direction.board)) {
    if (!finding.isExact) yield* drive(savePushes(direction, best));
    yield* drive(saveSteps(direction.board, best));
  }
  const solution = writeOut(direction, best.pushes);
  const { solved, moves, pushes, error } = verifySolution(level, solution);
  if (!solved) throw new Error(`the solver's solution is wrong: ${error ?? 'it leaves boxes off the goals'}`);
  return { status: 'solved', solution, moves, pushes, optimal: finding.isExact };
}
