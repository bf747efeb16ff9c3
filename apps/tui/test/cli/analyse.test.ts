import { expect, test } from 'vitest';
import { commandIn } from './command.ts';

const LOFT = '#######\n#@$ . #\n#######\nTitle: Loft\n';
const MIRRORED = '#######\n# . $@#\n#######\n  ###\n';
const STUCK = '#####\n#@.$#\n#####\n';
const { run, json } = commandIn({
  'a.xsb': `${LOFT}\n${STUCK}`,
  'b.xsb': MIRRORED,
  'broken.xsb': '#####\n#@$ #\n#####\n',
});

test('analyse reports each level, and duplicates across the files', () => {
  const { status, lines } = json('analyse a.xsb b.xsb broken.xsb missing.xsb');
  expect(status).toBe(1);
  expect(lines[0]).toEqual({
    file: 'a.xsb',
    level: 1,
    title: 'Loft',
    status: 'solved',
    moves: 2,
    pushes: 2,
    optimal: true,
    difficulty: 1,
    spareFloor: [[1, 5]],
    sameAs: null,
  });
  expect(lines.slice(1)).toMatchObject([
    { level: 2, status: 'unsolvable', pushes: null, difficulty: null, spareFloor: null },
    { file: 'b.xsb', sameAs: { file: 'a.xsb', level: 1 } },
    { status: 'invalid', error: '1 box but 0 goals' },
  ]);
});

test('the text draws the spare floor and ends with a summary', () => {
  const { status, stdout } = run('analyze a.xsb b.xsb --level 1');
  expect(status).toBe(0);
  expect(stdout).toContain('#@$ .x#');
  expect(stdout).toContain('The same as level 1 of a.xsb.');
  expect(stdout).toContain('2 levels: 2 solved. 1 duplicate.');
});

test('with no time, only duplicates are looked for', () => {
  const { status, lines } = json('analyse - --time 0', `${LOFT}\n${MIRRORED}`);
  expect(status).toBe(0);
  expect(lines).toMatchObject([{ sameAs: null }, { status: 'gave-up', sameAs: { file: '-', level: 1 } }]);
});
