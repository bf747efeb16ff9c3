import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { percentile, printTable } from '../report.ts';
import { startPlayer, type Window } from '../terminal/player.ts';

const USUAL: Window = { columns: 80, rows: 24 };
const LARGE: Window = { columns: 200, rows: 50 };
const [RIGHT, LEFT] = ['\u001b[C', '\u001b[D'];
/** As fast as a held key repeats. */
const KEY_INTERVAL_MS = 30;

/** Pillars, with a box and a goal in every 10x10 block. The player's row is free from wall to wall. */
function warehouse(side: number): string {
  const mark = (row: number, column: number): string => {
    if ([row, column].some((at) => at === 0 || at === side - 1)) return '#';
    if (row === side / 2) return column === 1 ? '@' : ' ';
    if (row % 10 === 3 && column % 10 === 3) return '$';
    if (row % 10 === 3 && column % 10 === 5) return '.';
    return row % 4 === 2 && column % 4 === 2 ? '#' : ' ';
  };
  return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, at) => mark(row, at)).join('')).join(
    '\n',
  );
}

function figures(times: readonly number[], ...shares: number[]): string[] {
  return shares.map((share) => percentile(times, share).toFixed(1));
}

export async function run(args: string[]): Promise<void> {
  const options = { starts: { type: 'string', default: '9' }, keys: { type: 'string', default: '180' } } as const;
  const { values } = parseArgs({ args, options });
  const folder = mkdtempSync(join(tmpdir(), 'gridwise-bench-'));
  const home = (): string => mkdtempSync(join(folder, 'home-'));
  const file = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const [small, big] = [file('small.xsb', warehouse(10)), file('big.xsb', warehouse(200))];
  const many = file(
    'many.xsb',
    Array.from({ length: 2000 }, (_, at) => `; ${at + 1}\n\n${warehouse(20)}\n`).join('\n'),
  );

  async function starts(name: string, target: number, command: string[], wanted: RegExp, keys = ''): Promise<string[]> {
    const times: number[] = [];
    while (times.length < Number(values.starts)) {
      const player = startPlayer(command, home(), USUAL);
      times.push(await player.time(keys, wanted));
      await player.quit();
    }
    return [name, ...figures(times, 0.5, 1), String(target)];
  }

  /** Goes `span` cells one way and then back, again and again. */
  async function keys(name: string, command: string[], window: Window, span: number): Promise<string[]> {
    const player = startPlayer(command, home(), window);
    await player.time('', /Moves +0/);
    const times: number[] = [];
    while (times.length < Number(values.keys)) {
      await sleep(KEY_INTERVAL_MS);
      const key = Math.floor(times.length / span) % 2 === 0 ? RIGHT : LEFT;
      times.push(await player.time(key, new RegExp(`Moves +${times.length + 1}\\b`)));
    }
    await player.quit();
    return [name, `${window.columns}x${window.rows}`, ...figures(times, 0.5, 0.95), '16'];
  }

  try {
    printTable(
      ['first frame', 'median ms', 'slowest ms', 'target'],
      [
        await starts('menu', 300, [], /Esc quit/),
        await starts('fifteen', 300, ['fifteen'], /Moves +0/),
        await starts('race', 300, ['race'], /Rounds +0/),
        await starts('sokoban', 300, ['sokoban'], /Moves +0/),
        await starts('a file with a 200x200 level', 600, ['sokoban', big], /Moves +0/),
        await starts('the list of a file of 2,000 levels', 1000, ['sokoban', many], /2,000 levels/, 'l'),
      ],
    );
    console.log();
    printTable(
      ['key to frame', 'window', 'median ms', '95th percentile ms', 'target'],
      [
        await keys('Fifteen', ['fifteen', '--board', '1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12'], USUAL, 3),
        await keys('Sokoban 10x10', ['sokoban', small], USUAL, 7),
        await keys('Sokoban 200x200, 400 boxes', ['sokoban', big], USUAL, 190),
        await keys('Sokoban 200x200, 400 boxes', ['sokoban', big], LARGE, 190),
      ],
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
