import type { SokobanLevel } from '../level.ts';
import { createBoard } from './model/board.ts';
import { Course, FAR } from './model/course.ts';

/** The floor cells from which a box can never reach a goal, in reading order. */
export function deadSquares(level: SokobanLevel): number[] {
  const board = createBoard(level);
  const { nearest } = new Course(board, false);
  return Array.from(board.toGrid.filter((_, cell) => cell > 0 && nearest[cell] === FAR).sort());
}
