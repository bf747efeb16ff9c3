import { expect, test } from 'vitest';
import { commandIn } from './command.ts';

const ROOM = '#######\n#@ $ .#\n#     #\n#######';
const { run, json } = commandIn({
  'set.sok': `${ROOM}\n\nSolution\ndurlrRlrR\n\nSolution\nrlrRR\n\n${ROOM}\n\n#####\n#$@.#\n#####\n\n#####\n#@$$#\n#####\n`,
});

test.each(['1', '2'])("starts from the file's best list, or else from the solver's, with --threads %s", (threads) => {
  const { status, lines } = json(`optimise set.sok --threads ${threads}`);
  expect(status).toBe(1);
  const best = { status: 'solved', solution: 'rRR', moves: 3, pushes: 2, optimal: true };
  expect(lines).toMatchObject([
    { level: 1, ...best, before: { moves: 5, pushes: 2 } },
    { level: 2, ...best, before: { moves: 3, pushes: 2 } },
    { level: 3, status: 'unsolvable', solution: null, before: null },
    { level: 4, status: 'invalid', before: null },
  ]);
});

test('takes a solution as an argument or from standard input, under either spelling', () => {
  const { status, stdout } = run('optimize set.sok - --for moves --threads 1', 'r l\n3(du)3r\n');
  expect(stdout).toMatch(/^level 1: solved in 3 moves and 2 pushes, from 11 and 2 \(the fewest moves, .* s\)\nrRR\n$/);
  expect(status).toBe(0);
  expect(json('optimise set.sok rR --level 2 --threads 1')).toMatchObject({
    status: 1,
    lines: [{ level: 2, status: 'invalid', error: 'the moves end before the level is solved' }],
  });
});
