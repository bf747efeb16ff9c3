import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { openSite } from '../browser/site.ts';
import { CLI } from '../paths.ts';
import { printTable } from '../report.ts';
import { startPlayer } from '../terminal/player.ts';

const MARKS_MS = 500;
const WINDOW = { columns: 80, rows: 24 };

/** One push solves it. The pillars spell its number, so that no two levels are the same. */
function level(number: number): string {
  const pillars = number.toString(2).padStart(16, '0').replaceAll('0', ' ').replaceAll('1', '#');
  return ['#'.repeat(18), `#@$.${' '.repeat(13)}#`, `#${pillars}#`, '#'.repeat(18)].join('\n');
}

async function seconds(work: () => unknown): Promise<string> {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(2);
}

function command(home: string, args: string[], input: string = ''): void {
  const env = { ...process.env, GRIDWISE_HOME: home };
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    env,
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  if (status !== 0) throw new Error(`gridwise ${args[0]}: ${stderr}`);
}

async function inTerminal(folder: string, file: string, backup: string, levels: number): Promise<string[]> {
  const [played, other] = [join(folder, 'played'), join(folder, 'other')];
  command(played, ['sokoban', file, '--plain'], `${'d\nnext\n'.repeat(levels - 1)}d\n`);
  const exported = await seconds(() => command(played, ['export', backup]));
  const imported = await seconds(() => command(other, ['import', backup]));
  const row: string[] = [];
  // The second visit finds the marks that the first has left.
  for (const isFirst of [true, false]) {
    const player = startPlayer(['sokoban', file, '--level', '1'], other, WINDOW);
    await player.time('', /Level 1 of/);
    row.push(await seconds(() => player.time('l', new RegExp(`${String(levels).replace(/000$/, ',?000')} solved`))));
    if (isFirst) await sleep(MARKS_MS).then(player.quit);
    else row.push(await seconds(player.quit));
  }
  return [...row, imported, exported];
}

async function inBrowser(page: Page, file: string, backup: string): Promise<string[]> {
  const button = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await button('Settings');
  const imported = await seconds(async () => {
    await page.getByLabel('Import').setInputFiles(backup);
    await page.getByText(/^Imported /).waitFor();
  });
  const exported = await seconds(() => Promise.all([page.waitForEvent('download'), button('Export')]));
  await button('Close');
  await page.getByLabel('Open a file').setInputFiles(file);
  await page.getByRole('application').waitFor();
  const list = (): Promise<string> =>
    seconds(async () => {
      await page.keyboard.press('l');
      await page.waitForFunction(() => /0 solved/.test(document.querySelector('.bar')?.textContent ?? ''));
    });
  const first = await list();
  await sleep(MARKS_MS);
  await page.goBack();
  await page.getByRole('application').waitFor();
  return [first, await list(), '', imported, exported];
}

/** Wins a collection in plain mode, and then times what grows with the number of saves. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { levels: { type: 'string', default: '1000,10000' } } });
  const rows: string[][] = [];
  const site = await openSite();
  for (const levels of values.levels.split(',').map(Number)) {
    const folder = mkdtempSync(join(tmpdir(), 'gridwise-bench-'));
    const [file, backup] = [join(folder, 'levels.xsb'), join(folder, 'backup.json')];
    writeFileSync(file, Array.from({ length: levels }, (_, at) => level(at)).join('\n\n'));
    try {
      rows.push(['terminal', String(levels), ...(await inTerminal(folder, file, backup, levels))]);
      rows.push(['browser', String(levels), ...(await site.visit('', (page) => inBrowser(page, file, backup)))]);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
  await site.close();
  printTable(
    ['frontend', 'solved levels', 'first list, s', 'later list, s', 'quit, s', 'import, s', 'export, s'],
    rows,
  );
}
