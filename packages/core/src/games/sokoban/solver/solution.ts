import type { SokobanLevel } from '../level.ts';
import { verifySolution } from '../verify.ts';
import type { Measure, SokobanSolution, Totals } from './answer.ts';
import { type IndexedBoard, SIDES } from './model/board.ts';
import type { SearchDirection } from './model/search-direction.ts';
import { Walker } from './shorten/walker.ts';

/** Holds the best pushes so far, each as the state before it, so that shortening can stop at any time. */
export interface BestPushes {
  pushes: number[];
  /** Whether it is proved that no solution is better on the count that matters most. */
  isOptimal: boolean;
}

/** The pushes of a legal list of steps, in either case. */
export function readPushes(board: IndexedBoard, lurd: string): number[] {
  const walker = new Walker(board);
  const pushes: number[] = [];
  for (const letter of lurd.toLowerCase()) {
    const side = SIDES.indexOf(letter);
    walker.player = board.next[walker.player * 4 + side];
    if (!walker.filled[walker.player]) continue;
    const push = walker.player * 4 + (side ^ 2);
    pushes.push(push);
    walker.force(push);
  }
  return pushes;
}

/** The pushes with the walks between them, in LURD. It ends where the boxes are first all on goals. */
export function writeOut({ board, to, isTarget }: SearchDirection, pushes: readonly number[]): string {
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

/** Writes the pushes out and replays them through the rules, so that no wrong solution ever leaves the solver. */
export function replay(level: SokobanLevel, direction: SearchDirection, states: readonly number[]): SokobanSolution {
  const solution = writeOut(direction, states);
  const { solved, moves, pushes, error } = verifySolution(level, solution);
  if (!solved) throw new Error(`the solver's solution is wrong: ${error ?? 'it leaves boxes off the goals'}`);
  return { solution, moves, pushes };
}

/** Whether `a` beats `b` on one count, or ties on it and wins on the other. */
export function isShorter(a: Totals, b: Totals, measure: Measure): boolean {
  return (a[measure] - b[measure] || a.moves - b.moves || a.pushes - b.pushes) < 0;
}
