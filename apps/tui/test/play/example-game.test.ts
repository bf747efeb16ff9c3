import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildWithExample } from '../../../../testing/example-game.js';
import { counter, DOWN, ENTER, environment, openTerminal, tempFolder } from '../support/terminal.ts';

it('plays, undoes, saves, exports and shares a game that is one folder and one line', async () => {
  const built = tempFolder();
  await buildWithExample(join(import.meta.dirname, '../..'), built);
  writeFileSync(join(built, 'package.json'), '{"type": "module"}');
  const command = [process.execPath, join(built, 'cli.js')];
  const run = (home, args, input = '') =>
    spawnSync(command[0], [command[1], ...args], { env: environment(home), input, encoding: 'utf8' }).stdout;

  const terminal = openTerminal([], { command });
  await terminal.see('Lights Out');
  await terminal.press(DOWN + ENTER, 'Side');
  await terminal.press(ENTER, 'Lamp to press');
  await terminal.press(`1${ENTER}1${ENTER}1${ENTER}`, counter('Moves', '[13]'));
  await terminal.quit();

  const { home } = terminal;
  const first = run(home, ['lights', '--side', '4', '--seed', '2'], '1\n2\n3\nundo\nshare\n');
  expect(first).toContain('Pressed lamp 3.');
  expect(first).toContain('Total moves: 2');
  const [, code] = /gridwise replay (\S+)/.exec(first);
  expect(run(tempFolder(), ['replay', code])).toContain('Pressed lamp 2.');

  const elsewhere = tempFolder();
  expect(run(elsewhere, ['import', '-'], run(home, ['export']))).toContain('Imported 2 games');
  expect(run(elsewhere, ['lights', '--side', '4'], 'redo\n')).toContain('Total moves: 3');
});
