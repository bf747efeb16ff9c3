import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { EXAMPLE_LINE } from '../../../../testing/example-game.js';
import { GAME_IDS } from '../../src/frontend.ts';

const ROOT = join(import.meta.dirname, '../../../..');

/** The code that serves every game. */
const SHARED = [
  'packages/core/src/jobs',
  'packages/core/src/play',
  'packages/core/src/progress',
  'packages/core/src/session',
  'packages/board/src',
  'apps/tui/src/board',
  'apps/tui/src/commands/play.ts',
  'apps/tui/src/launch',
  'apps/tui/src/parts',
  'apps/tui/src/plain',
  'apps/tui/src/screens',
  'apps/web/src/app',
  'apps/web/src/board',
  'apps/web/src/home',
  'apps/web/src/play',
];

const ids = GAME_IDS.join('|');
const FAULTS = {
  "compares a game's id": new RegExp(
    `\\b(game|id)\\w* [!=]== ['"]\\w+['"]|case ['"](${ids})['"]|GAMES(\\.|\\[['"])(${ids})`,
  ),
  'reads a label': /\b(label|title|headline|text) [!=]== ['"`]\w/,
  'imports a game': new RegExp(`from '.*games/(${ids})/`),
};

const faultsOf = (code) => Object.keys(FAULTS).filter((fault) => FAULTS[fault].test(code));

function filesIn(path) {
  if (path.endsWith('.ts')) return [path];
  const names = readdirSync(join(ROOT, path), { recursive: true });
  return names.filter((name) => /\.tsx?$/.test(name)).map((name) => join(path, name));
}

it('knows a fault when it sees one', () => {
  expect(faultsOf("if (view.game === 'race')")).toEqual(["compares a game's id"]);
  expect(faultsOf("counters.find(({ label }) => label === 'Jumps')")).toEqual(['reads a label']);
  expect(faultsOf("import { x } from '../games/sokoban/rules.ts';")).toEqual(['imports a game']);
});

it('finds no game named and no label read in shared code', () => {
  const found = SHARED.flatMap(filesIn).flatMap((path) =>
    faultsOf(readFileSync(join(ROOT, path), 'utf8')).map((fault) => `${path} ${fault}`),
  );
  expect(found).toEqual([]);
});

it('type-checks the core with the example game in the list', () => {
  // Inside the package, so that its dependencies are found.
  const copy = mkdtempSync(join(ROOT, 'packages/core/.example-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(ROOT, 'packages/core/src'), join(copy, 'src'), { recursive: true });
  appendFileSync(join(copy, 'src/games/index.ts'), EXAMPLE_LINE);
  writeFileSync(join(copy, 'package.json'), '{"type": "module"}');
  writeFileSync(join(copy, 'tsconfig.json'), JSON.stringify({ extends: join(ROOT, 'tsconfig.base.json') }));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', copy], { encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
