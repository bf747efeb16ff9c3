import { DIRECTIONS } from '../../../grid.ts';
import { runSearch, type Search } from '../../../search.ts';
import type { SokobanLevel } from '../level.ts';
import { sokoban } from '../rules.ts';
import type { SokobanAnswer, SokobanOptions, SokobanProgress } from './answer.ts';
import { createDeadlockTest } from './deadlock-test.ts';

export type { SokobanAnswer, SokobanOptions, SokobanProgress } from './answer.ts';
export { deadSquares } from './dead-squares.ts';
export { createDeadlockTest };

function* breadthFirst(level: SokobanLevel): Search<SokobanProgress, SokobanAnswer> {
  const isLost = createDeadlockTest(level);
  const queue = [{ state: sokoban.start(level, 0), solution: '' }];
  const seen = new Set<string>();
  for (const [at, { state, solution }] of queue.entries()) {
    if (sokoban.status(state) === 'solved') {
      return { status: 'solved', solution, moves: state.moves, pushes: state.pushes, optimal: false };
    }
    if (at % 64 === 0 && ((yield undefined) || queue.length * level.boxes.length > 4e6)) return { status: 'gave-up' };
    for (const direction of DIRECTIONS) {
      const move = sokoban.resolve(state, direction);
      if (!move) continue;
      const next = sokoban.apply(state, move);
      const key = `${next.player} ${next.boxes.toSorted()}`;
      if (!seen.has(key) && !isLost(next)) queue.push({ state: next, solution: solution + move });
      seen.add(key);
    }
  }
  return { status: 'unsolvable' };
}

export function solveSokoban(level: SokobanLevel, options: SokobanOptions = {}): Promise<SokobanAnswer> {
  return runSearch(breadthFirst(level), { seconds: 30, ...options });
}
