import { readFileSync } from 'node:fs';
import { type Maze, regions } from '@gridwise/core';
import { generateMaze } from '@gridwise/core/generate/maze';
import { readLevels } from '@gridwise/levels';
import { shippedMazes } from '@gridwise/levels/shipped';

export function cellsOf(maze: Maze): number {
  return regions(maze)[0].length;
}

/** A maze by its description: `ROWSxCOLUMNS[+LOOPS]` generated, `hall:ROWSxCOLUMNS`, a shipped maze's name or a file. */
export function findMaze(name: string): Maze {
  const size = /^(hall:)?(\d+)x(\d+)(?:\+(\d+))?$/.exec(name);
  if (size) {
    const [rows, columns] = [Number(size[2]), Number(size[3])];
    if (size[1]) return { width: columns, height: rows, cells: ' '.repeat(rows * columns) };
    const made = generateMaze({ seed: 1, rows, columns, loops: size[4] ? Number(size[4]) : undefined });
    if (!made.ok) throw new Error(made.error);
    return made.value;
  }
  const shipped = shippedMazes().find(({ id }) => id === name)?.maze;
  if (shipped) return shipped;
  const file = readLevels(readFileSync(name, 'utf8'));
  const maze = file.kind === 'maze' && file.levels[0].maze;
  if (!maze) throw new Error(`${name} holds no valid maze`);
  return maze;
}
