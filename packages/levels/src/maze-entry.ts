import { type Maze, regions } from '@gridwise/core';
import { count, FLOOR, MIN_REGION, WALL } from '@gridwise/core/frontend';
import { type Names, widthOf } from './boards.ts';
import type { LevelFile, Problem } from './level-file.ts';
import { error, isError, warning } from './problem.ts';

/** Checks the regions of a maze. `rows` are of one length, and hold `*`, `.` and `?` for a stray character. */
export function checkMaze({ title, author }: Names, rows: readonly string[], found: readonly Problem[]): LevelFile {
  const [width, height] = [widthOf(rows), rows.length];
  const maze: Maze = { width, height, cells: rows.join('').replace(/[^.]/g, WALL).replace(/\./g, FLOOR) };
  const sizes = regions(maze).map((region) => region.length);
  const problems = [...found];
  if (height > 0 && (sizes[0] ?? 0) < MIN_REGION) {
    problems.push(error('no room for two runners and the stone: no region has three corridor cells'));
  } else if (sizes.length > 1) {
    const largest = count(sizes[0], 'cell');
    problems.push(warning(`${count(sizes.length, 'separate region')}; the race is run in the largest, of ${largest}`));
  }
  const entry = {
    number: 1,
    title,
    author,
    rows,
    width,
    height,
    cells: sizes.reduce((sum, size) => sum + size, 0),
    regions: sizes.length,
    maze: problems.some(isError) ? null : maze,
    problems: problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a))),
  };
  return { kind: 'maze', title, author, problems: [], levels: [entry] };
}
