import { resolve } from 'node:path';
import type { Maze, Strategy } from '@gridwise/core';
import { createRival, prepareRace } from '@gridwise/core/solve/race';

type Entrant = (maze: Maze, jumpChance: number) => Strategy | Promise<Strategy>;

const BUILT_IN = new Map<string, Entrant>([
  ['easy', (maze, jumpChance) => createRival('easy', maze, jumpChance)],
  ['chaser', (maze, jumpChance) => createRival('chaser', maze, jumpChance)],
  [
    'master',
    async (maze, jumpChance) => createRival('master', maze, jumpChance, await prepareRace({ maze, jumpChance })),
  ],
  ['unprepared', (maze, jumpChance) => createRival('master', maze, jumpChance)],
]);

/** Vite loads the module, since it may be TypeScript. */
async function importEntrant(path: string): Promise<Entrant> {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport<{ default?: unknown }>(resolve(path), {
    logLevel: 'silent',
    resolve: { noExternal: [/^@gridwise\//] },
    environments: { inline: { resolve: { conditions: ['source'] } } },
  });
  if (typeof module.default !== 'function') throw new Error(`${path} must export a function as its default`);
  return module.default as Entrant;
}

/** A rival by its name, or the strategy that a module's default export makes. */
export async function enter(name: string, maze: Maze, jumpChance: number): Promise<Strategy> {
  if (!BUILT_IN.has(name) && !/\.[cm]?[jt]s$/.test(name)) {
    throw new Error(`${name} is neither a module nor one of ${[...BUILT_IN.keys()].join(', ')}`);
  }
  return (BUILT_IN.get(name) ?? (await importEntrant(name)))(maze, jumpChance);
}
