import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fileStore } from '../../src/saves/file-store.ts';
import { CORRIDOR, levelFile, NEARLY, piped, ROOM } from '../support/boards.ts';
import { CLI, counter, environment, openTerminal, tempFile, tempFolder } from '../support/terminal.ts';

function slotIn(home) {
  return join(
    home,
    readdirSync(home).find((name) => /^(sokoban|fifteen)-\w+\.json$/.test(name)),
  );
}

function readSlot(home) {
  return JSON.parse(readFileSync(slotIn(home), 'utf8'));
}

/** A home in which ROOM has been played for one move. */
function playedHome() {
  const home = tempFolder();
  piped(['sokoban', levelFile(ROOM)], 'a\n', home);
  return home;
}

test('a game saves itself, and goes on with its undo history under another file name', async () => {
  const first = openTerminal(['sokoban', levelFile(ROOM)]);
  await first.press('aws', counter('Moves', 3));
  await vi.waitFor(() => expect(readSlot(first.home).games[0].moves).toBe('lud'), 60_000);
  first.kill('SIGKILL');
  await first.exited;
  const second = openTerminal(['sokoban', tempFile('other.txt', ROOM)], { home: first.home });
  await second.see(counter('Moves', 3));
  await second.press('uuu', counter('Moves', 0));
  expect(piped(['replay', slotIn(playedHome())]).stdout).toContain('Total moves: 1');
});

test('200 kills at random moments never leave a save unreadable', { timeout: 600_000 }, async () => {
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 6 })), 200);
  let midWrite = 0;
  async function killOften(home) {
    piped(['fifteen', '--board', NEARLY], '13\n', home);
    for (let saved = 0; delays.length > 0; ) {
      const delay = delays.pop();
      const child = spawn(process.execPath, [CLI, 'fifteen'], { env: environment(home) });
      const [exited, watcher] = [once(child, 'exit'), watch(home)];
      child.stdout.resume();
      child.stdin.write('13\n13\n');
      // The moments are counted from the start of a save, so that most kills fall into one.
      await once(watcher, 'change');
      watcher.close();
      await sleep(delay);
      child.kill('SIGKILL');
      await exited;
      const { moves } = readSlot(home).games.at(-1);
      expect(moves.length).toBeGreaterThanOrEqual(saved);
      saved = moves.length;
      if (readdirSync(home).some((name) => name.includes('_'))) midWrite++;
    }
    // A kill can leave a lock that has no owner yet, and such a lock is respected for a fifth of a second.
    await sleep(250);
    const after = piped(['fifteen'], '', home);
    expect([after.stderr, readdirSync(home).filter((name) => /damaged|_/.test(name))]).toEqual(['', []]);
    expect(after.stdout).toContain(`Total moves: ${readSlot(home).games.at(-1).at}\n`);
  }
  await Promise.all(Array.from({ length: 4 }, () => killOften(tempFolder())));
  expect(midWrite).toBeGreaterThan(20);
});

test('a lock that the first release left loses no save', () => {
  const home = playedHome();
  mkdirSync(`${slotIn(home)}_lock`);
  expect(piped(['sokoban', levelFile(ROOM)], 'w\n', home)).toMatchObject({ status: 0, stderr: '' });
  expect(readSlot(home).games[0].moves).toBe('lu');
});

test('no writer comes between the read and the write of another', async () => {
  const folder = tempFolder();
  const stores = [fileStore(folder), fileStore(folder), fileStore(folder)];
  const add = (store) => store.update('sum.json', (text = '0') => String(Number(text) + 1));
  await Promise.all(stores.flatMap((store) => Array.from({ length: 10 }, () => add(store))));
  expect([await stores[0].read('sum.json'), await stores[0].names()]).toEqual(['30', ['sum.json']]);
});

test('two terminals at once lose neither result', async () => {
  const [home, level] = [tempFolder(), levelFile(CORRIDOR)];
  const games = [0, 1].map(() => openTerminal(['sokoban', level], { home }));
  await Promise.all(games.map((game) => game.see(counter('Moves', 0))));
  await Promise.all([games[0].quit('dddq'), games[1].quit('dadddq')]);
  expect(
    readSlot(home)
      .results.map(({ solution }) => solution)
      .sort(),
  ).toEqual(['rRR', 'rlrRR']);
});

test('when the disk takes only part of a save, play goes on with a warning and the old save stays', async () => {
  const home = playedHome();
  const before = readFileSync(slotIn(home), 'utf8');
  // A file size limit binds root too, and cuts a write short as a full disk does.
  const command = ['sh', '-c', 'ulimit -f 1; exec "$0" "$@"', process.execPath, CLI];
  const game = openTerminal(['sokoban', levelFile(ROOM)], { home, command });
  await game.see(counter('Moves', 1));
  await game.press('ws'.repeat(600), "can't be saved");
  await game.press('w', counter('Moves', 1202));
  expect(await game.quit()).toBe(1);
  expect(game.text()).toMatch(/can't be saved.*Not saved: Sokoban.*1,202 moves/s);
  expect(readFileSync(slotIn(home), 'utf8')).toBe(before);
  expect(readdirSync(home).filter((name) => name.includes('_'))).toEqual([]);
});

test('in a read-only folder, the save is read and play goes on with a warning', async () => {
  const [home, copy] = [playedHome(), tempFolder()];
  // Root may write anywhere, so the game gives root up, and runs from a copy that anyone may read.
  cpSync(dirname(CLI), copy, { recursive: true });
  writeFileSync(join(copy, 'package.json'), '{"type":"module"}');
  writeFileSync(join(copy, 'nobody.cjs'), 'if (process.getuid() === 0) process.setuid(65534);');
  writeFileSync(join(copy, 'room.xsb'), ROOM);
  chmodSync(copy, 0o755);
  chmodSync(home, 0o555);
  const command = [process.execPath, '--require', join(copy, 'nobody.cjs'), join(copy, 'cli.js')];
  const game = openTerminal(['sokoban', join(copy, 'room.xsb')], { home, command });
  await game.press('w', counter('Moves', 2), "can't be saved", 'permission denied');
  expect(await game.quit()).toBe(1);
  chmodSync(home, 0o755);
});

test('a damaged save is set aside as it is', async () => {
  const home = playedHome();
  writeFileSync(slotIn(home), '{"gridwise":1,"gam');
  const game = openTerminal(['sokoban', levelFile(ROOM)], { home });
  await game.see('damaged save', counter('Moves', 0));
  await game.quit('wq');
  const aside = readdirSync(home).filter((name) => name.includes('damaged'));
  expect(aside.map((name) => readFileSync(join(home, name), 'utf8'))).toEqual(['{"gridwise":1,"gam']);
  expect(readSlot(home).games[0].moves).toBe('u');
});

test('a save from a newer version is left alone', async () => {
  const home = playedHome();
  writeFileSync(slotIn(home), '{"gridwise":99}');
  const game = openTerminal(['sokoban', levelFile(ROOM)], { home });
  await game.press('w', /newer\s+version/, counter('Moves', 1));
  await game.quit();
  expect(readSlot(home)).toEqual({ gridwise: 99 });
});

test('exported progress merges into another home, and a bad file is refused', () => {
  const [file, other] = [join(tempFolder(), 'progress.json'), tempFolder()];
  piped(['sokoban', levelFile(CORRIDOR)], 'dd\n', other);
  expect(piped(['export', file], '', playedHome()).status).toBe(0);
  expect(piped(['import', file], '', other).stdout).toContain('Imported 1 game');
  expect(piped(['sokoban', levelFile(ROOM)], '', other).stdout).toContain('Total moves: 1,');
  expect(piped(['sokoban', levelFile(CORRIDOR)], '', other).stdout).toContain('Total moves: 2,');
  expect(piped(['import', '-'], piped(['export'], '', other).stdout).stdout).toContain('Imported 2 games');
  expect(piped(['import', levelFile(ROOM)])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not exported'),
  });
});
