import { writeFileSync } from 'node:fs';
import { campaign, gallery, warehouses } from '@gridwise/levels/shipped';
import { expect, test } from 'vitest';
import { levelFile, piped } from '../support/boards.ts';
import { openTerminal, tempFolder } from '../support/terminal.ts';

const SPARE = '######\n#@$. #\n######\n';

test('First Steps leads to the gallery, where play goes on, and the campaign keeps its numbers', () => {
  const home = tempFolder();
  const win = `lurd ${campaign().levels[9].solutions[0].moves}`;
  const { stdout } = piped(['sokoban', '--level', '10'], `${win}\nnext\nlevel 3\n`, home);
  expect(stdout).toContain(`Level 1 of 72: ${gallery().levels[0].title}`);
  expect(piped(['sokoban'], '', home).stdout).toContain('Level 3 of 72');
  expect(piped(['sokoban', 'campaign'], '', home).stdout).toContain('Level 11 of 110');
});

test('a collection opens by its name, and a level number alone counts in the campaign', () => {
  const home = tempFolder();
  expect(piped(['sokoban', 'warehouses'], '', home).stdout).toContain(warehouses().levels[0].title);
  expect(piped(['sokoban', '--level', '2'], '', home).stdout).toContain('Level 2 of 110');
});

test('the endless mode takes a style', () => {
  const { stdout } = piped(['sokoban', '--endless', 'easy', '--style', 'warehouse']);
  expect(stdout).toContain('Endless, warehouse, easy');
  expect(stdout).toContain('On goals: 0/6');
});

test.each([[[]], [['--plain']]])(
  '--watch %j waits for an unfinished draft, and reports on each save',
  async (flags) => {
    const path = levelFile('');
    const game = openTerminal(['sokoban', path, '--watch', ...flags]);
    await game.see(/empty/, /Waiting\s+for/);
    writeFileSync(path, '######\n# $. #\n######\n');
    await game.see(/no\s+player/);
    writeFileSync(path, SPARE);
    await game.see(/Solvable in 1 push/, /1\s+spare\s+floor/, flags.length > 0 ? 'x: row 2, column 5' : /x +#|x +█/);
    writeFileSync(path, '######\n#@.$ #\n######\n');
    await game.see('This level has no solution.');
  },
);

test('--watch names the level that a draft repeats', async () => {
  const game = openTerminal(['sokoban', levelFile(`${SPARE}\n######\n# .$@#\n######\n`), '--watch', '--level', '2']);
  await game.see(/The\s+same\s+as\s+level\s+1\./);
});
