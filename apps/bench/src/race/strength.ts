import { basename } from 'node:path';
import type { Maze } from '@gridwise/core';
import {
  createRival,
  playTournament,
  prepareRace,
  type RaceTable,
  type TournamentResult,
} from '@gridwise/core/solve/race';
import { printTable } from '../report.ts';
import { bestResponse } from './best-response.ts';
import { cellsOf, findMaze } from './mazes.ts';
import { createWaiter } from './waiter.ts';

function percent(share: number, digits: number = 2): string {
  return `${(100 * share).toFixed(digits)}%`;
}

function describeScore({ score, margin }: TournamentResult): string {
  return `${percent(score)} ± ${(100 * margin).toFixed(2)}`;
}

async function prepare(
  maze: Maze,
  jumpChance: number,
  stones: number,
): Promise<[table: RaceTable | null, seconds: string]> {
  const start = performance.now();
  const table = await prepareRace({ maze, jumpChance, stones });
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

export function exactPlay(names: readonly string[], jumpChances: readonly number[], stones: number): Promise<void> {
  const title = 'The best response to master, and the seconds to prepare';
  return printByJumpChance(title, names, jumpChances, async (maze, jumpChance) => {
    const [table, seconds] = await prepare(maze, jumpChance, stones);
    const { mean } = bestResponse(maze, jumpChance, createRival('master', maze, jumpChance, table), stones);
    return `${percent(mean, 3)}, ${seconds} s`;
  });
}

export function preparing(names: readonly string[], jumpChances: readonly number[], stones: number): Promise<void> {
  const measure = async (maze: Maze, jumpChance: number): Promise<string> =>
    (await prepare(maze, jumpChance, stones))[1];
  return printByJumpChance('Seconds to prepare', names, jumpChances, measure);
}

export function lookAhead(names: readonly string[], jumpChances: readonly number[], stones: number): Promise<void> {
  const title = "The best response to master's look-ahead, with no table, and to chaser";
  return printByJumpChance(title, names, jumpChances, (maze, jumpChance) =>
    (['master', 'chaser'] as const)
      .map((name) => percent(bestResponse(maze, jumpChance, createRival(name, maze, jumpChance), stones).mean))
      .join(', '),
  );
}

export function againstChaser(
  names: readonly string[],
  jumpChances: readonly number[],
  stones: number,
  starts: number,
): Promise<void> {
  const title = `Master against chaser over ${starts} starts, each from both sides, and the seconds to prepare`;
  return printByJumpChance(title, names, jumpChances, async (maze, jumpChance) => {
    const [table, seconds] = await prepare(maze, jumpChance, stones);
    const master = createRival('master', maze, jumpChance, table);
    const chaser = createRival('chaser', maze, jumpChance);
    return `${describeScore(playTournament(master, chaser, { maze, jumpChance, stones, starts, seed: 1 }))}, ${seconds} s`;
  });
}

/** Each kind of player against the next weaker ones. */
export async function ladder(
  names: readonly string[],
  jumpChance: number,
  stones: number,
  starts: number,
): Promise<void> {
  const pairs = [
    ['chaser', 'easy'],
    ['waiter', 'chaser'],
    ['master', 'chaser'],
    ['master', 'waiter'],
  ] as const;
  const rows = [];
  for (const name of names) {
    const maze = findMaze(name);
    const [table] = await prepare(maze, jumpChance, stones);
    const scores = pairs.map((pair) => {
      const [first, second] = pair.map((each) =>
        each === 'waiter' ? createWaiter(maze) : createRival(each, maze, jumpChance, table),
      );
      return describeScore(playTournament(first, second, { maze, jumpChance, stones, starts, seed: 1 }));
    });
    rows.push([basename(name), cellsOf(maze), ...scores]);
  }
  console.log(`\nFirst to ${stones} at jump chance ${jumpChance}, over ${starts} starts, each from both sides\n`);
  printTable(['maze', 'cells', ...pairs.map((pair) => pair.join(' v '))], rows);
}
