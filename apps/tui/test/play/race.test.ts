import { writeFileSync } from 'node:fs';
import { race } from '@gridwise/core';
import { writeShare } from '@gridwise/core/frontend';
import { readLevels } from '@gridwise/levels';
import { shippedMazes } from '@gridwise/levels/shipped';
import { expect, test } from 'vitest';
import { mazeFile, RING } from '../support/boards.ts';
import { counter, DOWN, ENTER, ESCAPE, HOME, LEFT, openTerminal, RIGHT, UP } from '../support/terminal.ts';

const [ORANGE, GREEN] = [208, 40];
const { maze } = readLevels(RING).levels[0];

/** A race in RING from chosen cells. Its top row is 10 to 16, and its bottom row 28 to 34. */
async function from(position, rival, jumpChance = 0, options = {}) {
  const start = race.writeStart(race.start({ maze, jumpChance, position }, 1));
  const game = openTerminal(['replay', writeShare({ game: 'race', start, moves: '', at: 0, rival })], options);
  await game.see(counter('Rounds', 0));
  return game;
}

test('an orange M wins against a green L, and walls and other keys pass no round', async () => {
  const game = await from({ player: 10, rival: 34, stone: 12 }, 'chaser');
  await game.see('Babis Poteridis', 'Space stay', 'Esc quit', /M +~?100%/);
  expect([' MM ', ' LL '].map((runner) => game.cell(game.find(runner)).getBgColor())).toEqual([ORANGE, GREEN]);
  await game.press(`${UP}${LEFT}uqdx${ENTER}h`, 'Hint: go right', ' >> ', counter('Rounds', 0));
  await game.press(RIGHT + RIGHT, 'You won!', '*MM*', '2 rounds', 'race again');
  expect(await game.quit(ESCAPE)).toBe(0);
  expect(game.text()).toContain('You won! Total rounds: 2');
});

test('two players share a cell, both in sight, and draw', async () => {
  const game = await from({ player: 10, rival: 12, stone: 13 }, 'human');
  await game.press(RIGHT, 'Waiting for L');
  await game.press('a', counter('Rounds', 1), ' ML ');
  const { x, y } = game.find(' ML ');
  expect([1, 2].map((by) => game.cell({ x: x + by, y }).getBgColor())).toEqual([ORANGE, GREEN]);
  await game.press(` \t${RIGHT}d${RIGHT}d`, 'A draw', counter('Rounds', 4));
});

test('a jump leaves a trail and is told, without colour too', async () => {
  const game = await from({ player: 10, rival: 28, stone: 16 }, 'chaser', 1, { env: { NO_COLOR: '1' } });
  await game.press(' ', 'The stone has jumped', ' ~~ ', '*/\\*', counter('Jumps', 1));
});

test('the meter and the overlay are switched, and a click moves M', async () => {
  const game = await from({ player: 10, rival: 34, stone: 14 }, 'easy');
  await game.press('t', '∙', ' -  ');
  game.send('ct');
  await game.gone(/%|∙/);
  const { x, y } = game.find(' MM ');
  await game.click({ x: x + 5, y }, counter('Rounds', 1));
});

test('the review has a chart, and the move that cost the race', async () => {
  const game = await from({ player: 10, rival: 34, stone: 12 }, 'chaser');
  await game.press(DOWN + ' '.repeat(6), 'You lost', /made\s+1\s+mistake/);
  await game.press('v', '100%|', /[\u2801-\u28ff]/, 'Paused', /Round\s+\d/, 'could have', ' :: ');
  await game.press(HOME + RIGHT, / 1\/\d/);
  await game.press(ESCAPE, 'You lost');
});

test('a match plays the start again with the sides swapped', async () => {
  const game = openTerminal(['race', mazeFile(RING), '--match', '1', '--seed', '4', '--jump-chance', '0']);
  await game.see(/Race +1 of 2/, 'against master');
  const places = () => [' MM ', ' LL '].map(game.find);
  const first = places();
  await game.press(' '.repeat(9), 'You lost', /Wins +M 0 - L 1/);
  await game.press(ENTER, /Race +2 of 2/);
  expect(places()).toEqual(first.toReversed());
  await game.press(' '.repeat(9), /Wins +M 0 - L 2/, 'new match');
});

test.each([[['--random', '--match']], [['--daily']], [[shippedMazes()[1].id]]])(
  'race %j fits 80x24 with its rules',
  async (args) => {
    const game = openTerminal(['race', ...args]);
    await game.see(counter('Rounds', 0), 'Babis', '<>', 'Esc quit');
    expect(game.text()).not.toMatch(/Rows \d|Columns \d|Stone: |L: \d/);
  },
);

test('in a maze larger than the window, the way to the stone is told', async () => {
  const rows = ['*'.repeat(402), `*${'.'.repeat(400)}*`, '*'.repeat(402)].join('\n');
  await openTerminal(['race', mazeFile(rows), '--seed', '1', '--rival', 'chaser']).see(/The stone: \d+ (left|right)/);
});

test('--watch reloads the maze', async () => {
  const path = mazeFile(RING);
  const game = openTerminal(['race', path, '--watch', '--rival', 'chaser']);
  await game.see(counter('Rounds', 0));
  expect(game.text()).not.toContain('#'.repeat(40));
  writeFileSync(path, '**********\n*........*\n**********\n');
  await game.see('Reloaded', '#'.repeat(40));
});
