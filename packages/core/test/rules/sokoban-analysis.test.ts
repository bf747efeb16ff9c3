import { expect, test } from 'vitest';
import { estimateDifficulty } from '../../src/games/sokoban/analysis/difficulty.ts';
import { analyseSokoban } from '../../src/games/sokoban/analysis/index.ts';
import { checkLevel } from '../../src/games/sokoban/level.ts';
import { SYMMETRIES, transformLevel, transformMoves } from '../../src/games/sokoban/symmetry.ts';
import { verifySolution } from '../../src/games/sokoban/verify.ts';

const read = (text) => checkLevel(text.split('|')).value;
const KNOT = '#########|#       #|#    .  #|###$*$###|#  .    #|#   @   #|#########';

test('length and repetition are easier than a short knot', async () => {
  const corridor = await analyseSokoban(read(`${'#'.repeat(85)}|#@$${' '.repeat(80)}.#|${'#'.repeat(85)}`));
  const lanes = await analyseSokoban(read(`########|#@$   .#|${'# $   .#|'.repeat(11)}########`));
  const knot = await analyseSokoban(read(KNOT));
  expect(corridor).toMatchObject({ pushes: 81, difficulty: 1 });
  expect(lanes.pushes).toBeGreaterThan(5 * knot.pushes);
  expect(lanes.difficulty).toBeLessThan(knot.difficulty);
});

test('turning a level leaves its difficulty as it is', async () => {
  const { solution, difficulty } = await analyseSokoban(read(KNOT));
  for (const symmetry of SYMMETRIES) {
    expect(estimateDifficulty(transformLevel(read(KNOT), symmetry), transformMoves(solution, symmetry))).toBe(
      difficulty,
    );
  }
});

test('the spare floor is exactly the bare cells that the solution can do without', async () => {
  const level = read(KNOT);
  const { width, cells } = level.grid;
  const { solution, spareFloor } = await analyseSokoban(level);
  const walledUp = (cell) => ({
    ...level,
    grid: { ...level.grid, cells: `${cells.slice(0, cell)}#${cells.slice(cell + 1)}` },
  });
  const needless = [...cells.split('').keys()].filter(
    (cell) =>
      cells[cell] === ' ' &&
      cell !== level.player &&
      !level.boxes.includes(cell) &&
      verifySolution(walledUp(cell), solution).solved,
  );
  expect(needless).not.toEqual([]);
  expect(spareFloor.map(([row, column]) => row * width + column)).toEqual(needless);
});
