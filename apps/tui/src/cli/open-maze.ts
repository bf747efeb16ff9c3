import { existsSync } from 'node:fs';
import type { Maze } from '@gridwise/core';
import { describeAll, openLevels, refuse } from './open-levels.ts';
import { tell } from './output.ts';
import { Refusal } from './refusal.ts';

/** The maze in a file, or else the shipped one of that name. */
export async function openMaze(path: string): Promise<Maze> {
  if (!existsSync(path)) {
    const shipped = (await import('@gridwise/levels/shipped')).shippedMazes().find(({ id }) => id === path);
    if (shipped?.maze) return shipped.maze;
  }
  const file = await openLevels(path);
  if (file.kind === 'sokoban') return refuse(path, 'this holds Sokoban levels, not a maze');
  const [{ maze, problems }] = file.levels;
  if (!maze) throw new Refusal(describeAll(path, problems));
  if (problems.length > 0) tell(describeAll(path, problems));
  return maze;
}
