import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CORRIDOR, levelFile, piped, ROOM } from '../support/boards.ts';
import { counter, DOWN, ENTER, openTerminal, tempFile, tempFolder } from '../support/terminal.ts';

const SAVED = `Hall\n\n${CORRIDOR}\n\nMine\nrRR\nTime: 00:00:02\n\nWrong\nu\n\nRoom\n\n${ROOM}\n`;
const MIRRORED = '#######\n#. $ @#\n#######';

test('solutions come in once, and go out for a mirrored copy of their level', () => {
  const [home, file] = [tempFolder(), tempFile('saved.sok', SAVED)];
  expect(piped(['import', file], '', home)).toMatchObject({
    status: 1,
    stdout: "Imported 1 solution. 1 list can't be played.\n",
    stderr: expect.stringContaining('level 1 (Hall), list 2 ("Wrong"): step 1'),
  });
  expect(piped(['import', file], '', home).stdout).toContain('Imported nothing. Skipped 1 duplicate.');
  const best = { moves: 3, pushes: 2, solution: 'rRR', source: 'imported' };
  expect(
    piped(['solutions', file, '--json'], '', home)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { level: 1, title: 'Hall', solved: true, fewestMoves: best, fewestPushes: best },
    { level: 2, title: 'Room', solved: false, fewestMoves: null, fewestPushes: null },
  ]);
  expect(piped(['solutions', '-'], MIRRORED, home).stdout).toBe(`${MIRRORED}\n\nMine\nlLL\n\nTime: 00:00:02\n`);
});

test('a folder is a shelf whose lists offer the import, filter, and keep their search', async () => {
  const folder = join(tempFolder(), 'sets');
  mkdirSync(folder);
  writeFileSync(join(folder, 'a.sok'), SAVED);
  writeFileSync(join(folder, 'notes.txt'), 'Nothing here');
  const game = openTerminal(['sokoban', folder]);
  await game.see(/a.sok +solved 0 of 2/, /notes.txt +no levels/);
  await game.press(ENTER, 'This file has 1 solution');
  await game.press('\x19', 'Imported 1 solution', '1 solved');
  await game.press('\t', '1 unsolved level found');
  await game.press(`level 2${ENTER}`, 'Level 2 of 2');
  await game.press('l', 'Search: level 2');
  await game.press(`${ENTER}ddk`, 'Solution book', '2/2, played');
  await game.press(`r\x15Quick${ENTER}`, '> Quick');
  await game.press('qq', /a.sok +solved 2 of 2/);
});

test('"Open a file" takes a pasted board, and remembers files', async () => {
  const [home, file] = [tempFolder(), levelFile(ROOM)];
  const first = openTerminal(['sokoban', file, '--reverse'], { home });
  await first.see('Reverse', counter('Pulls', 0));
  await first.quit('q');
  const game = openTerminal([], { home });
  await game.press(DOWN.repeat(4) + ENTER, 'levels.xsb');
  await game.press(`\x1b[200~  #####\r  #@$.#\r  #####\x1b[201~${ENTER}`, counter('Moves', 0));
  await game.press('d', 'Solved!');
});

test('plain mode has the book, and Fifteen starts from a file', () => {
  const { stdout } = piped(['sokoban', levelFile(ROOM)], 'd\nbook\nsnapshot Half way\nclose\nturn\nq\n');
  expect(stdout).toContain('> 1. Half way: 1/1, played, unfinished');
  expect(stdout).toContain('# @ #\n# $ #');
  expect(piped(['fifteen', tempFile('board.txt', '3\n1 2 3\n4 5 6\n7 _ 8\n')], '8\n').stdout).toContain('Solved!');
});
