import { appendFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { button, counter, fileOf, link, press, ROOM, status, walk } from './player.ts';
import { DIST, expect, serve, useSite } from './site.ts';

const site = useSite();

/** Visits a server of its own, waits until the service worker has the page, and makes one move. */
async function install(outDir) {
  const server = await serve(outDir);
  onTestFinished(server.close);
  const page = await site.newPage({ serviceWorkers: 'allow' });
  await page.goto(`${server.url}#/fifteen?board=1 2 3/4 0 5/7 8 6`);
  await page.getByRole('application').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await walk(page, 'd');
  return { page, server };
}

function copyOfSite() {
  const copy = mkdtempSync(join(tmpdir(), 'gridwise-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(DIST, copy, { recursive: true });
  return copy;
}

test('after one visit it plays, opens files, solves and edits with the server gone', async () => {
  const { page, server } = await install(DIST);
  const session = await page.context().newCDPSession(page);
  const manifest = await session.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data)).toMatchObject({ display: 'standalone', start_url: './', scope: './' });
  await server.close();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await expect(counter(page, 'Moves')).toHaveText('1');
  await press(page, 'h');
  await expect(status(page)).toContainText('Hint');
  await link(page, 'Home').click();
  await page.getByLabel('Open a file').setInputFiles(fileOf('room.xsb', ROOM));
  await expect(counter(page, 'Pushes')).toHaveText('0');
  await press(page, 'h');
  await expect(status(page)).toContainText('Hint');
  await press(page, 'e');
  await button(page, 'Open this board in the editor').click();
  await expect(page.locator('.findings')).toContainText('Solvable');
});

test('a new version waits while a game is open', async () => {
  const copy = copyOfSite();
  const { page } = await install(copy);
  await page.evaluate(() => {
    window.firstWorker = navigator.serviceWorker.controller;
  });
  appendFileSync(join(copy, 'sw.js'), '\n// The next version.\n');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await walk(page, 'u');
  await expect(counter(page, 'Moves')).toHaveText('2');
  expect(await page.evaluate(() => window.firstWorker === navigator.serviceWorker.controller)).toBe(true);
});

test('other pages at the same address are left alone, and so is another program that takes the port', async () => {
  const copy = copyOfSite();
  const { page, server } = await install(copy);
  for (const [file, path] of [
    ['notes.html', 'notes.html'],
    ['index.html', '?from=elsewhere'],
  ]) {
    writeFileSync(join(copy, file), `<h1>Another ${file}</h1>`);
    await page.goto(server.url + path);
    await expect(page.getByRole('heading')).toHaveText(`Another ${file}`);
  }
});

test('a page whose scripts do not arrive says so', async () => {
  const page = await site.newPage();
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site.url());
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await link(page, 'try again').click();
  await link(page, 'Play Sokoban').waitFor();
  await page.route('**/assets/*.js', (route) => route.abort());
  await link(page, 'Play Sokoban').click();
  await expect(page.getByRole('alert')).toContainText('Check the connection, and reload');
});
