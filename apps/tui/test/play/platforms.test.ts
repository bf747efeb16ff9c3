import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { windowsCommand } from '../../../../scripts/workspace.js';
import { marksPastes } from '../../src/terminal/input.ts';
import { terminalDevice } from '../../src/terminal/keyboard.ts';
import { latinKey, layoutAdvice } from '../../src/terminal/layouts.ts';
import { isUtf8, toAscii } from '../../src/terminal/locale.ts';
import { completePath, expandPath, splitPath } from '../../src/terminal/typed-path.ts';
import { levelFile, TRADITIONAL } from '../support/boards.ts';
import { counter, openTerminal, tempFolder } from '../support/terminal.ts';

test('a dropped path is read whichever way the terminal quotes it', () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab é倉()[]{}&!$;#'\\"), minLength: 1 });
  fc.assert(
    fc.property(name, (each) => {
      const path = `/levels/${each}.sok`;
      expect(expandPath(path.replace(/[^\p{L}/.]/gu, '\\$&'), false)).toBe(path);
      expect(expandPath(`'${path.replaceAll("'", "'\\''")}'`, false)).toBe(path);
    }),
  );
  expect(expandPath('~/a', false)).toBe(`${homedir()}/a`);
});

test('on Windows a backslash separates folders', () => {
  expect(expandPath('C:\\(old)\\ a.sok', true)).toBe('C:\\(old)\\ a.sok');
  expect(expandPath('"C:\\My levels\\a.sok"', true)).toBe('C:\\My levels\\a.sok');
  expect(splitPath('C:\\levels/old\\mi', true)).toEqual(['C:\\levels/old\\', 'mi']);
  expect(splitPath('levels/my\\ mi', false)).toEqual(['levels/', 'my\\ mi']);
});

test('a path completes after an escaped space', () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'my levels'));
  writeFileSync(join(folder, 'mine.sok'), '');
  expect(completePath(`${folder}/m`).choices.sort()).toEqual(['mine.sok', 'my levels/']);
  expect(completePath(`${folder}/my\\ l`).text).toBe(`${folder}/my levels/`);
});

test('Windows gets a console that may be written, and one command line for its shell', () => {
  expect(terminalDevice('win32')).toEqual(['\\\\.\\CONIN$', 'r+']);
  expect(windowsCommand('npx', ['-t', 'a "b" & c'])).toBe('npx "-t" "a ""b"" & c"');
});

test('only an older Node on Windows leaves pastes unmarked', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '24.1.0', '24.2.0', '26.0.0'];
  expect(versions.filter((each) => !marksPastes('win32', each))).toEqual(['20.19.0', '22.16.0', '24.1.0']);
  expect(marksPastes('linux', '20.19.0')).toBe(true);
});

test('Cyrillic and Greek letters stand for the keys in their places, and other alphabets get advice', () => {
  for (const letters of ['цфыв', 'ЦФІВ', 'ςασδ']) expect(Array.from(letters, latinKey).join('')).toBe('wasd');
  expect(Array.from('ягхъбюθζ', latinKey).join('')).toBe('zu[],.uz');
  for (const key of ['w', 'é', '_', ' ', 'Enter']) expect([latinKey(key), layoutAdvice(key)]).toEqual([key, null]);
  expect([layoutAdvice('ц'), layoutAdvice('ש')]).toEqual([null, expect.stringContaining('Latin keyboard layout')]);
});

test('a game is played under another layout, or says what is wrong', async () => {
  const game = openTerminal(['sokoban', levelFile(TRADITIONAL)]);
  await game.press('в', counter('Moves', 1));
  await game.press('ש', 'That key types');
  await game.press('ζ', counter('Moves', 0));
  expect(await game.quit('й')).toBe(0);
});

test('the most particular locale setting decides', () => {
  const settings = [{}, { LANG: 'de_DE.utf8' }, { LANG: 'C' }, { LANG: 'C.UTF-8', LC_ALL: 'en_US.ISO-8859-1' }];
  expect(settings.map(isUtf8)).toEqual([true, true, false, false]);
});

test('every glyph that boards are drawn with has a stand-in in ASCII', () => {
  const folder = join(import.meta.dirname, '../../src/board');
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const glyphs = [...new Set(source.join('').match(/\P{ASCII}/gu))];
  expect(glyphs.filter((glyph) => toAscii(glyph) === '?')).toEqual([]);
  expect(toAscii('▟é倉')).toBe('/e??');
});

test('the screen is all ASCII outside UTF-8, and DEV=true changes nothing', async () => {
  const game = openTerminal(['sokoban', levelFile(TRADITIONAL)], { env: { LANG: 'C', DEV: 'true' } });
  await game.press('d', counter('Moves', 1));
  await game.press('?', 'Help');
  expect(game.output()).toMatch(/^\p{ASCII}+$/u);
});
