import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { levelFile, NEARLY, piped } from '../support/boards.ts';
import { CLI, counter, ENTER, environment, LEFT, openTerminal, tempFolder } from '../support/terminal.ts';

const ROOM = '#######\n#     #\n#@$ . #\n#     #\n#######';

function* endlessLines() {
  for (;;) yield 'w\n'.repeat(10_000);
}

test.each([
  ['its reader leaves', 0, (game) => game.stdout.destroy()],
  ['it gets SIGTERM', 143, (game) => game.kill()],
])('a game on endless input saves and ends when %s', async (_, status, end) => {
  const [home, level] = [tempFolder(), levelFile(ROOM)];
  const game = spawn(process.execPath, [CLI, 'sokoban', level], { env: environment(home) });
  onTestFinished(() => game.kill('SIGKILL'));
  Readable.from(endlessLines()).pipe(game.stdin.on('error', () => {}));
  await new Promise((moved) => game.stdout.on('data', (text) => text.includes('Moves: 1') && moved()));
  end(game);
  expect(await once(game, 'exit')).toEqual([status, null]);
  expect(piped(['sokoban', level], '', home).stdout).toContain('Total moves: 1,');
});

test('a win that could not be saved is named at exit, with a code that brings it back', () => {
  const script = ['-c', 'ulimit -f 0; exec "$0" "$@"', process.execPath, CLI, 'sokoban', levelFile(ROOM)];
  const { status, stderr } = spawnSync('sh', script, {
    input: 'dd\n',
    env: environment(tempFolder()),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Not saved: Sokoban.*finished in 2 moves/)]);
  expect(piped(['replay', /gridwise replay (\S+)/.exec(stderr)[1]]).stdout).toContain('Solved!');
});

test('a move just before Ctrl+Z is saved while the game sleeps', async () => {
  const shell = openTerminal([], { command: ['bash', '--norc', '-i'] });
  await shell.press(`'${process.execPath}' '${CLI}' fifteen --board '${NEARLY}'${ENTER}`, counter('Moves', 0));
  await shell.press(`${LEFT}\u001a`, 'Stopped');
  expect(piped(['fifteen'], '', shell.home).stdout).toContain('Total moves: 1');
  expect(shell.emulator.buffer.active.type).toBe('normal');
  await shell.press(`fg${ENTER}`, counter('Moves', 1));
  await shell.press('u', counter('Moves', 0));
});
