import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verifySolution } from '@gridwise/core';
import { solveSokoban } from '@gridwise/core/solve/sokoban';
import { expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../../testing/shared-data.js';
import { readLevelBytes } from '../../src/bytes.ts';
import { campaign, gallery, warehouses } from '../../src/shipped.ts';
import { fingerprint } from '../campaign/fingerprint.ts';
import { ideasIn } from './ideas.ts';

const levels = [...gallery().levels, ...warehouses().levels];

const text = ['gallery', 'warehouses']
  .map((name) => join(import.meta.dirname, '../../../../mazes', name))
  .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')))
  .join('\n');

function key({ title }, name) {
  const notes = text.split(`\nTitle: ${title}\n`)[1].split('\n\n')[0];
  return notes.match(new RegExp(`^${name}: (.*)$`, 'm'))?.[1];
}

test.each(levels)('$title is valid, fits a terminal and is solved in its par', (entry) => {
  expect(entry.problems).toEqual([]);
  expect(entry.solutions).toHaveLength(1);
  const { solved, moves, pushes } = verifySolution(entry.level, entry.solutions[0].moves);
  expect(solved).toBe(true);
  expect(key(entry, 'Par')).toBe(`${moves} moves, ${pushes} pushes`);
  expect(entry.width).toBeLessThanOrEqual(40);
  expect(entry.height).toBeLessThanOrEqual(15);
});

test("each gallery level's solution shows its idea, and the next level has another", () => {
  const ideas = gallery().levels.map((entry) => key(entry, 'Idea'));
  for (const [at, { level, solutions, title }] of gallery().levels.entries()) {
    expect(ideasIn(level, solutions[0].moves), title).toContain(ideas[at]);
    expect(ideas[at + 1], title).not.toBe(ideas[at]);
  }
});

test('where the idea is to leave a goal, there is no solution that spares the boxes on goals', async () => {
  const leaving = gallery().levels.filter((entry) => key(entry, 'Idea') === 'leave the goal' && entry.boxes < 12);
  expect(leaving.length).toBeGreaterThan(0);
  for (const { level, title } of leaving) {
    const home = level.boxes.filter((box) => level.grid.cells[box] === '.');
    const cells = level.grid.cells.replace(/\./g, (goal, cell) => (home.includes(cell) ? '#' : goal));
    const boxes = level.boxes.filter((box) => !home.includes(box));
    const answer = await solveSokoban({ ...level, grid: { ...level.grid, cells }, boxes });
    expect(answer.status, title).toBe('unsolvable');
  }
});

test('no shipped level repeats another, and each new one has a title of its own', () => {
  const all = [...campaign().levels, ...levels];
  expect(new Set(all.map(({ level }) => fingerprint(level))).size).toBe(all.length);
  expect(new Set(levels.map(({ title }) => title)).size).toBe(levels.length);
});

test.skipIf(!hasSharedData)('none of the levels repeats a public one', () => {
  const theirs = readdirSync(sharedData('sokoban'))
    .filter((name) => name.endsWith('.xsb'))
    .flatMap((name) => readLevelBytes(readFileSync(sharedData(`sokoban/${name}`))).levels)
    .filter(({ level, boxes }) => level && boxes <= 20);
  expect(theirs.length).toBeGreaterThan(500);
  const known = new Set(theirs.map(({ level }) => fingerprint(level)));
  expect(levels.filter(({ level }) => known.has(fingerprint(level))).map(({ title }) => title)).toEqual([]);
});
