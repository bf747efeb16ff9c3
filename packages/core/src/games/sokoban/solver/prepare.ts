import { GOAL, WALL } from '../../../grid.ts';
import type { SokobanLevel } from '../level.ts';
import { Freeze } from './deadlocks/freeze.ts';
import { createBoard, obstacles } from './model/board.ts';
import { Course, FAR } from './model/course.ts';

/**
 * The course to solve a level on, with the boxes that are frozen on goals turned into walls, or null if the level is
 * plainly lost. A game in progress often has many such boxes.
 */
export function* prepare(level: SokobanLevel): Generator<void, Course | null> {
  const board = createBoard(level);
  const { boxes, goals, toGrid } = board;
  yield;
  const course = new Course(board, false);
  yield;
  const freeze = new Freeze(course);
  if (boxes.some((box) => course.nearest[box] === FAR) || freeze.checkAll(boxes, obstacles(board, boxes))) return null;
  if (freeze.count === 0) return course;
  const cells = level.grid.cells.split('');
  for (const cell of freeze.cells.subarray(0, freeze.count)) cells[toGrid[cell]] = WALL;
  const grid = { ...level.grid, cells: cells.join('') };
  yield;
  const walled = createBoard({ ...level, grid });
  yield;
  // What the new walls shut off has to be done already.
  const done = new Set(level.boxes.filter((box) => level.grid.cells[box] === GOAL));
  const isLeftUndone = (cell: number): boolean => walled.fromGrid[toGrid[cell]] === 0 && !done.has(toGrid[cell]);
  if (walled.boxes.length === 0 || boxes.some(isLeftUndone) || goals.some(isLeftUndone)) return null;
  return new Course(walled, false);
}
