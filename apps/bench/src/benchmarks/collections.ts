import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { SokobanLevel } from '@gridwise/core';
import { solveSokoban } from '@gridwise/core/solve/sokoban';
import type { SokobanEntry } from '@gridwise/levels';
import { campaign, gallery, warehouses } from '@gridwise/levels/shipped';
import { drawSheet } from '../levels/sheet.ts';
import { sumUp } from '../levels/traits.ts';
import { ROOT } from '../paths.ts';
import { printTable } from '../report.ts';
import { readSet } from '../sokoban/sets.ts';

function boards(entries: readonly Pick<SokobanEntry, 'level'>[]): SokobanLevel[] {
  return entries.flatMap(({ level }) => level ?? []);
}

function describe(name: string, levels: readonly SokobanLevel[]): (string | number)[] {
  const { startsInNook, hasBoxOnGoal, isPatterned, boxes, floor } = sumUp(levels);
  const shares = [startsInNook, hasBoxOnGoal, isPatterned].map((share) => `${Math.round(100 * share)}%`);
  return [name, levels.length, ...shares, boxes, floor];
}

/** A hint from the start follows the stored solution. This is the wait of a player who has left it. */
async function timeSolver(entries: readonly SokobanEntry[]): Promise<void> {
  let slowest = 0;
  for (const level of boards(entries)) {
    const start = performance.now();
    if ((await solveSokoban(level)).status !== 'solved') throw new Error('the solver gave up on a shipped level');
    slowest = Math.max(slowest, performance.now() - start);
  }
  console.log(`\nWithout the stored solutions, the solver takes at most ${Math.round(slowest)} ms for a level.`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { sheet: { type: 'string' } } });
  const theirs = ['microban-1', 'microban-2'].flatMap((name) => readSet(name) ?? []);
  printTable(
    ['Collection', 'Levels', 'Start in a nook', 'Box on a goal', 'Patterned', 'Most boxes', 'Most floor'],
    [
      describe('Gallery', boards(gallery().levels)),
      describe('Warehouses', boards(warehouses().levels)),
      describe('Campaign, 11 to 110', boards(campaign().levels.slice(10))),
      ...theirs.map(({ name, levels }) => describe(name, boards(levels))),
    ],
  );
  await timeSolver([...gallery().levels, ...warehouses().levels]);
  const blocks = [
    { ...gallery(), across: 9, cell: 10 },
    { ...warehouses(), across: 4, cell: 10 },
  ];
  if (values.sheet) writeFileSync(resolve(ROOT, values.sheet), drawSheet(blocks));
}
