import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { openTerminal, tempFolder } from '../support/terminal.ts';

it("plays all three games, and solves in a worker, when installed from npm pack's tarball", async () => {
  const folder = tempFolder();
  const npm = (...args) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--silent'], { cwd: folder, encoding: 'utf8' });
  const tarball = npm('pack', resolve(import.meta.dirname, '../../../..')).trim();
  npm('install', '--offline', '--prefix', folder, `./${tarball}`);
  const command = [join(folder, 'node_modules/.bin/gridwise')];
  for (const game of ['fifteen', 'race', 'sokoban']) {
    const terminal = openTerminal([game], { command });
    await terminal.see('hint');
    await terminal.press('h', 'Hint:');
    expect(await terminal.quit()).toBe(0);
  }
});
