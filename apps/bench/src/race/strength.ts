import { basename } from 'node:path';
import type { Maze } from '@gridwise/core';
import { createRival, prepareRace, type RaceTable } from '@gridwise/core/solve/race';
import { printTable } from '../report.ts';
import { describeScore, percent, playTournament } from '../tournament/tournament.ts';
import { bestResponse } from './best-response.ts';
import { cellsOf, findMaze } from './mazes.ts';

async function prepare(maze: Maze, jumpChance: number): Promise<[table: RaceTable | null, seconds: string]> {
  const start = performance.now();
  const table = await prepareRace({ maze, jumpChance });
  return [table, ((performance.now() - start) / 1000).toFixed(1)];
}

/** One row for each maze and one column for each jump chance. */
async function printByJumpChance(
  title: string,
  names: readonly string[],
  jumpChances: readonly number[],
  measure: (maze: Maze, jumpChance: number) => Promise<string> | string,
): Promise<void> {
  const rows = [];
  for (const name of names) {
    const maze = findMaze(name);
    const row = [basename(name), cellsOf(maze)];
    for (const jumpChance of jumpChances) row.push(await measure(maze, jumpChance));
    rows.push(row);
  }
  console.log(`\n${title}, by jump chance\n`);
  printTable(['maze', 'cells', ...jumpChances.map(String)], rows);
}

export function exactPlay(names: readonly string[], jumpChances: readonly number[]): Promise<void> {
  const title = 'The best response to master, and the seconds to prepare';
  return printByJumpChance(title, names, jumpChances, async (maze, jumpChance) => {
    const [table, seconds] = await prepare(maze, jumpChance);
    const { mean } = bestResponse(maze, jumpChance, createRival('master', maze, jumpChance, table));
    return `${percent(mean, 3)}, ${seconds} s`;
  });
}

export function preparing(names: readonly string[], jumpChances: readonly number[]): Promise<void> {
  const measure = async (maze: Maze, jumpChance: number): Promise<string> => (await prepare(maze, jumpChance))[1];
  return printByJumpChance('Seconds to prepare', names, jumpChances, measure);
}

export function lookAhead(names: readonly string[], jumpChances: readonly number[]): Promise<void> {
  const title = "The best response to master's look-ahead, with no table, and to chaser";
  return printByJumpChance(title, names, jumpChances, (maze, jumpChance) =>
    (['master', 'chaser'] as const)
      .map((name) => percent(bestResponse(maze, jumpChance, createRival(name, maze, jumpChance)).mean))
      .join(', '),
  );
}

export function againstChaser(names: readonly string[], jumpChances: readonly number[], starts: number): Promise<void> {
  const title = `Master against chaser over ${starts} starts, each from both sides, and the seconds to prepare`;
  return printByJumpChance(title, names, jumpChances, async (maze, jumpChance) => {
    const [table, seconds] = await prepare(maze, jumpChance);
    const master = createRival('master', maze, jumpChance, table);
    const chaser = createRival('chaser', maze, jumpChance);
    return `${describeScore(playTournament(master, chaser, { maze, jumpChance, starts, seed: 1 }))}, ${seconds} s`;
  });
}
