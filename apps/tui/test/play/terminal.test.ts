import { expect, test } from 'vitest';
import { arrows, hall, levelFile, NEARLY, piped, TRADITIONAL } from '../support/boards.ts';
import { CLI, counter, DOWN, ENTER, ESCAPE, LEFT, openTerminal, tempFile, UP } from '../support/terminal.ts';

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false, wraparoundMode: true });
  expect(output().lastIndexOf('?25h')).toBeGreaterThan(output().lastIndexOf('?25l'));
}

/** The shell around the game shows its process id before, and the terminal's modes after. */
function inShell(nodeOptions = '') {
  const script = `sh -c 'echo "pid $$"; exec "$@"' - "$0" ${nodeOptions} "$@"; echo "status $?"; stty -a`;
  return openTerminal(['fifteen', '--board', NEARLY], { command: ['sh', '-c', script, process.execPath, CLI] });
}

function pidOf(game) {
  return Number(/pid (\d+)/.exec(game.output())[1]);
}

async function expectCleanEnd(game, status) {
  await game.exited;
  expectRestored(game);
  expect(game.text()).toContain(`status ${status}`);
  expect(game.text()).toContain('Total moves: 1');
  expect(game.text()).toMatch(/\sicanon\s/);
  expect(piped(['fifteen'], '', game.home).stdout).toContain('Total moves: 1');
}

test.each([
  ['Escape', ESCAPE],
  ['Ctrl+C', '\u0003'],
])('%s restores the terminal, and saves the last move', async (_, key) => {
  const game = inShell();
  await game.see(counter('Moves', 0));
  game.send(LEFT + key);
  await expectCleanEnd(game, 0);
});

test.each([
  ['SIGTERM', 143],
  ['SIGINT', 130],
  ['SIGHUP', 129],
  ['SIGQUIT', 131],
])('%s does too', async (signal, status) => {
  const game = inShell();
  await game.press(LEFT, counter('Moves', 1));
  process.kill(pidOf(game), signal);
  await expectCleanEnd(game, status);
});

test('so does a crash, with one line and no stack trace', async () => {
  const fault = tempFile('fault.cjs', "process.on('SIGURG', () => { throw new Error('a planted fault'); });");
  const game = inShell(`--require ${fault}`);
  await game.press(LEFT, counter('Moves', 1));
  process.kill(pidOf(game), 'SIGURG');
  await expectCleanEnd(game, 1);
  expect(game.text()).toContain('gridwise: a planted fault');
  expect(game.text()).not.toContain('fault.cjs');
});

test('so does a fault in the middle of drawing', async () => {
  const plant = "String.prototype.trimStart = () => { throw new Error('a planted fault'); };";
  const game = inShell(`--require ${tempFile('fault.cjs', `process.on('SIGURG', () => { ${plant} });`)}`);
  await game.press(LEFT, counter('Moves', 1));
  process.kill(pidOf(game), 'SIGURG');
  await expectCleanEnd(game, 1);
  expect(game.text()).toContain('gridwise: a planted fault');
});

test.each([
  [5, 3],
  [19, 11],
  [41, 17],
])('every screen can be drawn in a window of %ix%i', async (columns, rows) => {
  const game = openTerminal([], { columns, rows });
  const frames = () => game.output().split('?2026l').length;
  const sokoban = [DOWN + DOWN, ENTER, ENTER, 'l', '1', ENTER, '?', ESCAPE, 'e', ESCAPE, 'i', ESCAPE, 'm ', 'q'];
  const race = [ESCAPE, UP, ENTER, ENTER, ' ', ESCAPE, ESCAPE, UP, ENTER, ENTER];
  for (const keys of ['', ...sokoban, ...race]) {
    const before = frames();
    // Ctrl+L makes a frame even where so small a window shows no change.
    game.send(`${keys}${keys === ESCAPE ? '\u001b[I' : ''}\u000c`);
    await game.until(`a frame after ${JSON.stringify(keys)}`, () => frames() > before);
  }
  game.resize(80, 24);
  await game.see('Tile to slide');
});

test('closing the window saves the last move, and leaves no process behind', async () => {
  const game = openTerminal(['fifteen', '--board', NEARLY]);
  await game.press(LEFT, counter('Moves', 1));
  expect(await game.hangUp()).toBeOneOf([0, 129]);
  expect(piped(['fifteen'], '', game.home).stdout).toContain('Total moves: 1');
});

test('frames are live when CI is set, and a move rewrites only the rows that changed', async () => {
  const game = openTerminal(['sokoban', levelFile(TRADITIONAL)], { env: { CI: 'true' } });
  await game.see(counter('Moves', 0));
  const before = game.output().length;
  await game.press(arrows('r'), counter('Moves', 1));
  const written = game.output().slice(before);
  expect(written).not.toMatch(/\[[0-3]?J|\n|Sokoban|undo/);
});

test('strange keys do nothing', async () => {
  const game = openTerminal(['sokoban', levelFile(TRADITIONAL)]);
  await game.see(counter('Moves', 0));
  const strange = ['\u001b[1;5P', '\u001bOP', '\u001b[24~', '\u0000', 'é', '😀', '\u001b[<2;9;9M', '\u001b[I'];
  await game.press(`${strange.join('')}d?`, 'Help');
  await game.press(ESCAPE, counter('Moves', 1));
});

test('the board follows a resize, and survives any tiny window', async () => {
  const game = openTerminal(['sokoban', levelFile(hall(30))]);
  await game.see('of 30');
  game.resize(120, 45);
  await game.see('[]()', 'undo');
  expect(game.text()).not.toContain('of 30');
  for (const [columns, rows] of [
    [40, 12],
    [20, 6],
    [8, 3],
    [2, 1],
  ]) {
    const before = game.output().length;
    game.resize(columns, rows);
    await game.until('a new frame', () => game.output().length > before && game.text().includes('@@'));
  }
  game.send('d??l\u001b\u001b[C');
  game.resize(80, 24);
  await game.see(counter('Moves', 2), 'undo');
});
