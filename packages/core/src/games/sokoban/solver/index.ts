import { runSearch } from '../../../search.ts';
import type { SokobanLevel } from '../level.ts';
import type { SokobanAnswer, SokobanOptions } from './answer.ts';
import { solve } from './solve.ts';

export type { SokobanAnswer, SokobanOptions, SokobanProgress } from './answer.ts';
export { deadSquares } from './dead-squares.ts';
export { createDeadlockTest } from './deadlock-test.ts';

const DEFAULT_SECONDS = 30;

/** Solves a level from any position, within 30 seconds and 1024 MB unless told otherwise. */
export function solveSokoban(level: SokobanLevel, options: SokobanOptions = {}): Promise<SokobanAnswer> {
  return runSearch(solve(level, options), { ...options, seconds: options.seconds ?? DEFAULT_SECONDS });
}
