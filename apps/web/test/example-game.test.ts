import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, it } from 'vitest';
import { buildWithExample } from '../../../testing/example-game.js';
import { boardText, button, clickCell, counter, link, reload, shareOf, subtitle } from './player.ts';
import { expect, useSite } from './site.ts';

const built = mkdtempSync(join(tmpdir(), 'gridwise-site-'));
beforeAll(() => buildWithExample(join(import.meta.dirname, '..'), built));
afterAll(() => rmSync(built, { recursive: true }));
const site = useSite(built);

it('plays, undoes, saves, exports and shares a game that is one folder and one line', async () => {
  const page = await site.open();
  await page.getByLabel('Side').selectOption('5');
  await expect(link(page, 'Play Lights Out')).toHaveAttribute('href', '#/lights?side=5');
  await site.visit(page, 'lights?side=5&seed=2');
  await clickCell(page, 0, 0);
  await expect(counter(page, 'Moves')).toHaveText('1');
  const board = await boardText(page).textContent();
  await clickCell(page, 4, 4);
  await button(page, 'Undo').click();
  await reload(page);
  await expect(boardText(page)).toHaveText(board);

  const { code } = await shareOf(page);
  await button(page, 'Settings').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(Object.keys(JSON.parse(readFileSync(await download.path(), 'utf8')).slots)).toEqual(['lights-5.json']);

  const other = await site.open(`replay/${code}`);
  await expect(subtitle(other)).toHaveText('Replay');
  await expect(boardText(other)).toHaveText(board);
});
