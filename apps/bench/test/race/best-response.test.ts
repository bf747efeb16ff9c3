import { race } from '@gridwise/core';
import { createAnalyst, createRival, prepareRace } from '@gridwise/core/solve/race';
import { describe, expect, it } from 'vitest';
import { bestResponse } from '../../src/race/best-response.ts';
import { findMaze } from '../../src/race/mazes.ts';

describe.each(['hall:1x3', 'hall:1x4', 'hall:2x2', 'hall:4x5', '7x9+0', '7x11+3'])('in %s', (name) => {
  it.each([0, 1e-9, 0.002, 0.05, 0.4, 1])('master cannot be outplayed at jump chance %d', async (jumpChance) => {
    const maze = findMaze(name);
    const analyst = createAnalyst(maze, jumpChance, await prepareRace({ maze, jumpChance }));
    const response = bestResponse(maze, jumpChance, analyst.move);
    expect(analyst.exact).toBe(true);
    expect(response.mean).toBeCloseTo(0.5, 4);
    for (let seed = 0; seed < 50; seed++) {
      const start = race.start({ maze }, seed);
      expect(analyst.score(start)).toBeCloseTo(1 - response.score(start.player, start.rival, start.stone), 3);
    }
  });
});

it('the look-ahead is far harder to outplay than a chaser', () => {
  const maze = findMaze('7x11+5');
  const [master, chaser] = ['master', 'chaser'].map(
    (name) => bestResponse(maze, 0.1, createRival(name, maze, 0.1)).mean - 0.5,
  );
  expect(chaser).toBeGreaterThan(0.004);
  expect(master).toBeLessThan(chaser / 8);
});

it.each([
  ['hall:1x3', 0.3],
  ['hall:2x3', 0],
  ['5x7+1', 0.05],
  ['5x7+1', 1],
])('with several stones, master cannot be outplayed in %s at jump chance %d', async (name, jumpChance) => {
  const maze = findMaze(name);
  const analyst = createAnalyst(maze, jumpChance, await prepareRace({ maze, jumpChance, stones: 3 }));
  const response = bestResponse(maze, jumpChance, analyst.move, 3);
  expect(analyst.exact).toBe(true);
  expect(response.mean).toBeCloseTo(0.5, 3);
  for (let seed = 0; seed < 20; seed++) {
    const start = race.start({ maze, stones: 3 }, seed);
    expect(analyst.score(start)).toBeCloseTo(1 - response.score(start.player, start.rival, start.stone), 2);
  }
});
