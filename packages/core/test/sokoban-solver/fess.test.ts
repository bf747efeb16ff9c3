import { expect, it } from 'vitest';
import { ApproachFeatures } from '../../src/games/sokoban/solver/features/approach.ts';
import { ScatterFeatures } from '../../src/games/sokoban/solver/features/scatter.ts';
import { STRATEGIES } from '../../src/games/sokoban/solver/portfolio.ts';
import { FeatureCells } from '../../src/games/sokoban/solver/search/feature-cells.ts';
import { COMMON, markCommon } from '../../src/games/sokoban/solver/search/feature-space.ts';
import { Fess } from '../../src/games/sokoban/solver/search/fess.ts';
import { level, TRADITIONAL } from '../support/boards.ts';
import { finish, outcomeOf, setUp, WAREHOUSE } from './support.ts';

const WEIGHTS = { distinct: 1, common: 3 };

it('gives the best cell every other turn, and the others turns in order', () => {
  const cells = new FeatureCells();
  for (const major of [30, 20, 10]) for (let node = 0; node < 5; node++) cells.queue(major).push(0, major);
  const turns = Array.from({ length: 15 }, () => cells.next().pop());
  expect(turns.slice(0, 6)).toEqual([10, 10, 20, 10, 30, 10]);
  expect(cells.next()).toBeNull();
});

it('marks all but the best move of a box to the same features', () => {
  const [box, major, minor] = [
    [0, 0, 0, 0, 1],
    [5, 5, 4, 5, 5],
    [2, 1, 9, 3, 7],
  ];
  const moves = { count: 5, box, major, minor, gained: [0, 0, 0, 0, 0], flags: [0, 0, 0, 0, 0] };
  markCommon(moves, new Int32Array(4));
  expect(moves.flags).toEqual([COMMON, 0, 0, COMMON, 0]);
});

it('scatters a packed goal room, and ends a forward search where it meets that one', () => {
  const { context, replay, direction } = setUp(WAREHOUSE);
  const backward = context.open(
    new Fess(context.backward, new ScatterFeatures(context.backward.direction, 2), WEIGHTS),
  );
  finish(context.run([backward], 1e6));
  const aims = backward.tree.boxes(backward.best());
  expect(aims.filter((cell) => direction.isTarget[cell])).toHaveLength(0);
  const forward = new Fess(
    context.forward,
    new ApproachFeatures(direction, aims, { box: 4, zone: 8, roomCut: 0 }),
    WEIGHTS,
  );
  expect(replay(outcomeOf(context, context.run([forward], 1e7))).solved).toBe(true);
  expect(forward.placed).toBeLessThan(9);
});

it('proves a level lost by running out of moves, either way', () => {
  for (const end of ['forward', 'backward']) {
    const { context } = setUp(level('#######', '#@$ $.#', '### .##', '#######'));
    const search = new Fess(context[end], new ScatterFeatures(context[end].direction, 2), WEIGHTS);
    expect(outcomeOf(context, context.run([search], 1e6))).toBe('unsolvable');
  }
});

it.each(STRATEGIES.map(({ attempt }) => [attempt.name, attempt]))(
  '%s solves in any round, and frees its memory',
  (_, attempt) => {
    for (let round = 0; round < 6; round++) {
      const { context, replay } = setUp(TRADITIONAL);
      const running = attempt(context, 1e7, round);
      expect(replay(outcomeOf(context, running)).solved).toBe(true);
      const stopped = setUp(WAREHOUSE);
      finish(attempt(stopped.context, 1, round));
      expect(stopped.memory.used).toBeLessThan(10_000);
    }
  },
);
