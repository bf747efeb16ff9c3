import { expect, it } from 'vitest';
import { ApproachGuide } from '../../src/games/sokoban/solver/guides/approach.ts';
import { ScatterGuide } from '../../src/games/sokoban/solver/guides/scatter.ts';
import { STRATEGIES } from '../../src/games/sokoban/solver/portfolio.ts';
import { Cells } from '../../src/games/sokoban/solver/search/cells.ts';
import { Fess } from '../../src/games/sokoban/solver/search/fess.ts';
import { COMMON, markCommon } from '../../src/games/sokoban/solver/search/guide.ts';
import { level, TRADITIONAL } from '../support/boards.ts';
import { finish, outcomeOf, setUp, WAREHOUSE } from './support.ts';

const WEIGHTS = { distinct: 1, common: 3 };

it('gives the best cell every other turn, and the others turns in order', () => {
  const cells = new Cells();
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
  const { hunt, replay, course } = setUp(WAREHOUSE);
  const backward = hunt.open(new Fess(hunt.pull, new ScatterGuide(hunt.pull.course, 2), WEIGHTS));
  finish(hunt.run([backward], 1e6));
  const aims = backward.tree.boxes(backward.best());
  expect(aims.filter((cell) => course.isTarget[cell])).toHaveLength(0);
  const forward = new Fess(hunt.push, new ApproachGuide(course, aims, { box: 4, zone: 8, loop: 0 }), WEIGHTS);
  expect(replay(outcomeOf(hunt, hunt.run([forward], 1e7))).solved).toBe(true);
  expect(forward.placed).toBeLessThan(9);
});

it('proves a level lost by running out of moves, either way', () => {
  for (const way of ['push', 'pull']) {
    const { hunt } = setUp(level('#######', '#@$ $.#', '### .##', '#######'));
    const search = new Fess(hunt[way], new ScatterGuide(hunt[way].course, 2), WEIGHTS);
    expect(outcomeOf(hunt, hunt.run([search], 1e6))).toBe('unsolvable');
  }
});

it.each(STRATEGIES.map(({ attempt }) => [attempt.name, attempt]))(
  '%s solves in any round, and frees its memory',
  (_, attempt) => {
    for (let round = 0; round < 6; round++) {
      const { hunt, replay } = setUp(TRADITIONAL);
      const running = attempt(hunt, 1e7, round);
      expect(replay(outcomeOf(hunt, running)).solved).toBe(true);
      const stopped = setUp(WAREHOUSE);
      finish(attempt(stopped.hunt, 1, round));
      expect(stopped.memory.used).toBeLessThan(10_000);
    }
  },
);
