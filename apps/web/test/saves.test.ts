import { test } from 'vitest';
import {
  boardText,
  button,
  CORRIDOR,
  counter,
  link,
  openText,
  paste,
  press,
  ROOM,
  reload,
  result,
  shareOf,
  subtitle,
  walk,
} from './player.ts';
import { expect, useSite } from './site.ts';

const site = useSite();

test('a reload straight after a move keeps the game and its history, and a seed starts anew', async () => {
  const page = await site.open('fifteen?size=5&seed=7');
  const start = await boardText(page).textContent();
  await reload(page);
  await expect(boardText(page)).toHaveText(start);
  await walk(page, 'ldru');
  const moves = await counter(page, 'Moves').textContent();
  await reload(page);
  await expect(counter(page, 'Moves')).toHaveText(moves);
  await press(page, 'u');
  await expect(counter(page, 'Moves')).toHaveText(String(moves - 1));
  await site.visit(page, 'fifteen?size=5&seed=7');
  await expect(counter(page, 'Moves')).toHaveText('0');
  await expect(boardText(page)).toHaveText(start);
});

test('moves made in the instant before a page reloads or closes are kept', async () => {
  const page = await openText(site, ROOM);
  for (const moves of ['2', '4', '6']) {
    const loaded = page.waitForEvent('load');
    await page.evaluate(() => {
      for (const key of 'ws') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      location.reload();
    });
    await loaded;
    await expect(counter(page, 'Moves')).toHaveText(moves);
  }
  const [other, address] = [await page.context().newPage(), page.url()];
  await walk(page, 'ud');
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  await other.goto(address);
  await expect(counter(other, 'Moves')).toHaveText('8');
});

test('back and forward return to the game', async () => {
  const page = await site.open();
  await link(page, 'Play Maze race').click();
  await page.getByRole('application').waitFor();
  await press(page, ' ');
  const isOver = await result(page).isVisible();
  await page.goBack();
  await expect(link(page, 'Play Maze race')).toBeVisible();
  await page.goForward();
  await expect(counter(page, 'Rounds')).toHaveText(isOver ? '0' : '1');
});

test("two tabs lose neither's results", async () => {
  const first = await openText(site, `${ROOM}\n\n${CORRIDOR}`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByRole('application').waitFor();
  await walk(first, 'rr');
  await walk(second, 'udrr');
  await press(second, 'Enter');
  await expect(subtitle(second)).toContainText('Level 2');
  await walk(second, 'rrr');
  for (const page of [first, second]) await press(page, 'l');
  await second.locator('.card').first().waitFor();
  await reload(first);
  await expect(first.locator('.card')).toContainText(['Best: 2 moves', 'Best: 3 moves']);
});

test('without IndexedDB, play goes on with a warning', async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Storage is switched off', 'SecurityError');
    };
  });
  await site.visit(page, '');
  await paste(page, ROOM);
  await page.getByRole('application').waitFor();
  await walk(page, 'rr');
  await expect(result(page)).toContainText('Solved!');
  await expect(page.getByRole('alert')).toContainText(/sav/i);
  await site.visit(page, 'editor');
  await press(page, '#');
  await expect(page.getByText("This draft can't be saved")).toBeVisible();
});

test('a damaged save is set aside untouched', async () => {
  const page = await site.open();
  const inSaves = (action) =>
    page.evaluate(async (name) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const saves = (await done(indexedDB.open('gridwise'))).transaction('saves', 'readwrite').objectStore('saves');
      return done(name === 'damage' ? saves.put('{"gridw', 'fifteen-4x4.json') : saves.getAll());
    }, action);
  await inSaves('damage');
  await site.visit(page, 'fifteen?seed=1');
  await expect(page.getByRole('alert')).toContainText(/damaged/);
  await expect
    .poll(() => inSaves('read'))
    .toEqual(expect.arrayContaining(['{"gridw', expect.stringContaining('"games"')]));
});

test('a link replays a game in another browser, where it can be taken over', async () => {
  const page = await openText(site, ROOM);
  await walk(page, 'udr');
  const other = await site.newPage();
  await other.goto((await shareOf(page)).link);
  await expect(counter(other, 'Moves')).toHaveText('3');
  await button(other, 'Take over').click();
  await button(other, 'Undo').waitFor();
  await reload(other);
  await button(other, 'Undo').waitFor();
  await walk(other, 'r');
  await expect(result(other)).toContainText('4 moves');
});

test('the dailies are the same for everyone on a UTC date', async () => {
  async function daily(game, time, timezoneId) {
    const page = await site.newPage({ timezoneId });
    await page.clock.setFixedTime(new Date(time));
    await site.visit(page, `daily/${game}`);
    await expect(boardText(page)).not.toBeEmpty();
    await expect(subtitle(page)).toContainText(time.slice(0, 10));
    return boardText(page).textContent();
  }
  for (const game of ['fifteen', 'race']) {
    expect(await daily(game, '2030-03-04T00:10Z', 'America/Lima')).toBe(
      await daily(game, '2030-03-04T23:50Z', 'Asia/Tokyo'),
    );
  }
});
