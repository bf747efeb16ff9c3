import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../src/paths.ts';
import { findMaze } from '../../src/race/mazes.ts';
import { enter } from '../../src/tournament/entrants.ts';
import { playTournament } from '../../src/tournament/tournament.ts';

const maze = findMaze('9x13+4');
const terms = { maze, jumpChance: 0.1, starts: 300, seed: 1 };
const [chaser, easy] = await Promise.all(['chaser', 'easy'].map((name) => enter(name, maze, 0.1)));

it('cancels luck out: a strategy scores exactly a half against itself', () => {
  const { score, margin, wins, losses } = playTournament(chaser, chaser, terms);
  expect([score, margin, wins]).toEqual([0.5, 0, losses]);
});

it('finds the stronger strategy, in either order, and more surely with more starts', () => {
  const ahead = playTournament(chaser, easy, terms);
  expect(ahead.wins + ahead.draws + ahead.losses).toBe(600);
  expect(ahead.score - ahead.margin).toBeGreaterThan(0.6);
  expect(playTournament(easy, chaser, terms).score).toBeCloseTo(1 - ahead.score, 9);
  expect(playTournament(chaser, easy, { ...terms, starts: 1200 }).margin / ahead.margin).toBeCloseTo(0.5, 1);
});

it('calls off endless races, and refuses illegal moves and unknown names', async () => {
  const stay = () => 'stay';
  expect(playTournament(stay, stay, { ...terms, starts: 2 })).toMatchObject({ unfinished: 4, draws: 4 });
  expect(() => playTournament(() => 'up', stay, terms)).toThrow('illegal move: M chose up');
  await expect(enter('champion', maze, 0.1)).rejects.toThrow('neither a module nor one of');
});

it("enters the docs' example from another app", async () => {
  const app = mkdtempSync(join(tmpdir(), 'gridwise-entrant-'));
  onTestFinished(() => rmSync(app, { recursive: true }));
  symlinkSync(join(ROOT, 'apps/bench/node_modules'), join(app, 'node_modules'), 'junction');
  const [, source] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/race-rival.md'), 'utf8'));
  writeFileSync(join(app, 'patient.ts'), source);
  const { score, margin } = playTournament(await enter(join(app, 'patient.ts'), maze, 0.1), easy, terms);
  expect(score - margin).toBeGreaterThan(0.5);
});
