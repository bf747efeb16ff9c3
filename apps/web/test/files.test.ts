import { test } from 'vitest';
import {
  boardText,
  button,
  CORRIDOR,
  counter,
  fileOf,
  link,
  openText,
  press,
  RING,
  ROOM,
  reload,
  subtitle,
  walk,
} from './player.ts';
import { expect, useSite } from './site.ts';

const site = useSite();
const BROKEN = '#####\n#@@$#\n#.###\n#####';
const COLLECTION = `Café <b>one</b>\n${ROOM}\nAuthor: Zoë\n\nTwins\n${BROKEN}\n\nThe corridor\n${CORRIDOR}\n`;

const choose = (page, name, content) => page.getByLabel('Open a file').setInputFiles(fileOf(name, content));

test('a collection opens at once in any encoding, is kept, and lists a broken level with its reason', async () => {
  const page = await site.open();
  await choose(page, 'mine.txt', Buffer.from(COLLECTION, 'latin1'));
  await expect(subtitle(page)).toHaveText('Level 1 of 3: Café <b>one</b>, by Zoë');
  await walk(page, 'rr');
  await press(page, 'Enter');
  await expect(subtitle(page)).toContainText('Level 3 of 3');
  await walk(page, 'r');
  await reload(page);
  await expect(counter(page, 'Moves')).toHaveText('1');
  await button(page, 'Levels').click();
  await expect(page.locator('.card')).toHaveText([
    /Café <b>one<\/b>Zoë7×5, 1 box, difficulty 1SolvedBest: 2 moves, 2 pushes/,
    /Twins.*Broken.*second player \(line 11\)/,
    /The corridor.*Started/,
  ]);
  await link(page, 'Home').click();
  await page.getByRole('link', { name: 'mine.txt' }).click();
  await expect(subtitle(page)).toContainText('Level 3 of 3');
  await page.goBack();
  await button(page, 'Forget mine.txt').click();
  await expect(page.getByRole('link', { name: 'mine.txt' })).toBeHidden();
});

test('2,000 levels can be paged, searched and jumped to', async () => {
  const page = await openText(site, Array.from({ length: 2000 }, (_, at) => `Room no${at + 1}x\n${ROOM}\n`).join('\n'));
  await press(page, 'l');
  await button(page, 'Next page').click();
  await expect(page.locator('.card').first()).toContainText('121.');
  await page.getByRole('searchbox').fill('NO77x');
  await expect(page.locator('.card')).toHaveText([/^77\./]);
  await page.getByRole('searchbox').fill('1999');
  await press(page, 'Enter');
  await expect(subtitle(page)).toContainText('Level 1999 of 2000');
});

test('a maze that is dropped on a game starts a race', async () => {
  const page = await site.open('fifteen');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'ring.xsb'));
    return data;
  }, RING);
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop it to play')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maze race');
  await expect(boardText(page)).toHaveText(/^\*{7}\s\*[.MLS]{5}\*/);
});

test('the paste dialog says what is wrong and keeps the text', async () => {
  const page = await site.open();
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill(BROKEN);
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('Pasted text:2:3: a second player');
  await expect(page.getByRole('textbox')).toHaveValue(BROKEN);
  await page.getByRole('textbox').fill('1 1 1 1 1\n1 5 4 3 1\n1 1 1 1 1');
  await button(page, 'Open').click();
  await expect(boardText(page)).toContainText('#@$.#');
});

test('a bad file gets one message that names it and the cause', async () => {
  const page = await site.open();
  for (const [name, content, message] of [
    ['empty.xsb', '', 'empty.xsb: the file is empty'],
    ['noise.bin', Buffer.from([0, 1, 2, 255, 0, 7]), /^noise.bin: this is not text/],
    ['open.txt', '*****\n*....\n*****', /^open.txt:2:5: the outer wall is open/],
    ['huge.xsb', Buffer.alloc(17 * 2 ** 20, '#'), /^huge.xsb: .*16 MB/],
    ['save.json', '{"gridwise":99}', /^save.json: .*newer version/],
    ['code.txt', 'g1-AAAAAAAA', /^code.txt: this share code is damaged/],
  ]) {
    await choose(page, name, content);
    await expect(page.getByRole('alert')).toHaveText(message);
    await button(page, 'Close').click();
  }
});

test('a bad address gets one message that names the cause', async () => {
  const page = await site.open();
  for (const [route, message] of [
    ['fifteen?board=1 2 3/4 5 6/8 7 0', /can't be won/],
    ['fifteen?board=1 1/2 0', /Tile 1 is repeated/],
    ['fifteen?size=11', /from 2x2 to 10x10/],
    ['fifteen?seed=-1', /seed is a whole number/],
    ['race?jump-chance=2', /from 0 to 1/],
    ['race?jump-chance=', /from 0 to 1/],
    ['race?rival=<i>', /rival is one of .* not "<i>"/],
    ['race?maze=none', /maze is one of/],
    ['race?match=0', /match is a whole number/],
    ['sokoban?level=9999', /no level 9999/],
    ['sokoban?file=gone', /open the file first/],
    ['levels?file=gone', /open the file first/],
    ['endless?difficulty=brutal', /easy, medium, hard/],
    ['daily/chess', /game is one of/],
    ['replay/%E0%A4', /not a share code/],
    ['editor/g1-AAAAAAAA', /damaged/],
    ['nowhere', /no page called "nowhere"/],
  ]) {
    await site.visit(page, route);
    await expect(page.getByRole('alert'), route).toHaveText(message);
  }
  await link(page, 'Back to the games').click();
  await expect(link(page, 'Play Fifteen')).toBeVisible();
});

test('a part of the app that fails to load leaves a message, not a blank page', async () => {
  const page = await site.open();
  await page.route(/(Editor|SettingsDialog)-.*\.js/, (route) => route.abort());
  await button(page, 'Settings').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await link(page, 'Back to the games').click();
  await link(page, 'Editor').click();
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
});
