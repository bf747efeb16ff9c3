import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../../../package.json';
import { commandIn } from './command.ts';

const { run, talk } = commandIn({ 'empty.txt': '' });

test('--version and --help', () => {
  expect(run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  const { status, stdout } = run('--help');
  expect(status).toBe(0);
  for (const name of ['fifteen', 'race', 'sokoban', 'replay', 'check', 'convert', 'verify', 'solve', 'generate']) {
    expect(stdout).toContain(`\n  ${name} `);
  }
});

test.each([
  ['chekc a.xsb', "unknown command 'chekc'"],
  ['check', 'missing required argument'],
  ['check a.xsb --jsno', 'unknown option'],
  ['convert a.xsb --to pdf', 'one of xsb'],
  ['solve', 'Usage: gridwise solve'],
  ['solve fifteen --time 0', 'seconds above 0'],
  ['solve fifteen --threads 1.5', 'whole number'],
  ['solve sokoban a.xsb --level 5-2', 'range'],
  ['solve race a.txt --jump-chance 1.1', 'from 0 to 1'],
  ['solve race -', "can't be both"],
  ['generate maze --size 3by4', 'rows and columns'],
  ['generate maze --seed -1', 'whole number'],
])('%s is wrong usage', (args, words) => {
  expect(run(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test.each([
  ['missing.xsb', 'no such file or directory'],
  ['.', 'this is a folder, not a file'],
  ['empty.txt', 'the file is empty'],
  ...(existsSync('/dev/zero') ? [['/dev/zero', 'the file is over the limit of 16 MB']] : []),
])('%s is refused in one line', (path, cause) => {
  expect(run(`convert ${path} --to xsb`)).toEqual({ status: 1, stdout: '', stderr: `${path}: ${cause}\n` });
});

test('a closed pipe ends quietly', async () => {
  const { child, ask, ended } = talk('solve fifteen --threads 1 --json');
  await ask('1 2/0 3');
  child.stdout.destroy();
  child.stdin.write('1 2/0 3\n');
  expect(await ended).toEqual({ status: 0, stderr: '' });
});
