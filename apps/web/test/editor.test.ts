import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import {
  boardText,
  button,
  clickCell,
  expectColour,
  middleOf,
  openText,
  paste,
  press,
  ROOM,
  reload,
  result,
  subtitle,
  touch,
  walk,
} from './player.ts';
import { expect, PHONE, useSite } from './site.ts';

const site = useSite();
const DANGER = 0xcf2540;
const findings = (page) => page.locator('.findings');
const rowsOf = (page) => expect.poll(async () => (await boardText(page).textContent()).split('\n'));

async function place(page, tool, row, column) {
  await button(page, tool).click();
  await clickCell(page, row, column);
}

async function saveAs(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('a level is painted, judged, kept, exported and played', async () => {
  const page = await site.open('editor');
  await expect(findings(page)).toContainText('No player');
  await expect(button(page, 'Play')).toBeDisabled();
  await place(page, 'Player', 5, 5);
  await place(page, 'Player', 2, 1);
  await place(page, 'Goal', 2, 3);
  await place(page, 'Box', 1, 1);
  await expect(findings(page)).toContainText('no solution');
  await button(page, 'Undo').click();
  await clickCell(page, 2, 2);
  await expect(findings(page)).toContainText(/Solvable in 1 push.*Difficulty 1 of 100, 39 spare floor cells/);
  await place(page, 'Floor', 3, 0);
  await expect(findings(page)).toContainText(/wall is open.*row 4, column 1/);
  await expectColour(page, DANGER).toBeGreaterThan(0);
  await press(page, 'Control+z');
  await page.getByLabel('Title').fill('One <push>');
  await reload(page);
  await button(page, 'Export').click();
  await page.getByLabel('Format').selectOption('slc');
  expect((await saveAs(page)).text).toMatch(/One &lt;push.*<L>#@\$\. {4}#<\/L>/s);
  const other = await site.newPage();
  await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(subtitle(other)).toHaveText('One <push>');
  await button(page, 'Close').click();
  await button(page, 'Play').click();
  await button(page, 'Restart').waitFor();
  await walk(page, 'r');
  await expect(result(page)).toContainText('Solved!');
  await reload(page);
  await button(page, 'Back to the editor').click();
  await expect(page.getByLabel('Title')).toHaveValue('One <push>');
  await button(page, 'Drafts').click();
  await expect(page.locator('dialog .card')).toHaveCount(1);
});

test('the keyboard paints, and resizing and rotating keep the room closed', async () => {
  const page = await site.open('editor');
  await page.getByLabel('Width').selectOption('5');
  await page.getByLabel('Height').selectOption('4');
  await page.getByRole('application').focus();
  await press(page, '@', 'ArrowRight', '3', ' ', 'ArrowRight', '.', 'ArrowDown', '1', 'Shift+ArrowLeft');
  await rowsOf(page).toEqual(['#####', '#@$.#', '# ###', '#####']);
  await expect(page.locator('[aria-live]')).toContainText('Row 3, column 3: wall');
  await button(page, 'Rotate').click();
  await rowsOf(page).toEqual(['####', '# @#', '##$#', '##.#', '####']);
  await page.getByLabel('Width').selectOption('5');
  await rowsOf(page).toEqual(['#####', '# @ #', '##$ #', '##. #', '#####']);
  for (const name of ['Undo', 'Undo', 'Undo', 'Redo']) await button(page, name).click();
  await rowsOf(page).toEqual(['#####', '#@$.#', '# ###', '#####']);
});

test('a finger draws a maze, a stroke to an undo step', async () => {
  const page = await site.open('editor?new=maze', PHONE);
  await touch(page, [await middleOf(page, 2, 1)], [await middleOf(page, 2, 7)], [await middleOf(page, 2, 13)]);
  await rowsOf(page).toHaveProperty('2', '*'.repeat(15));
  await expect(findings(page)).toContainText('2 separate regions');
  await button(page, 'Corridor').tap();
  await page.touchscreen.tap(...(await middleOf(page, 0, 4)));
  await expect(findings(page)).toContainText(/outer wall is open.*row 1, column 5/);
  await button(page, 'Undo').tap();
  await button(page, 'Export').tap();
  expect(await saveAs(page)).toEqual({ name: 'Untitled maze.txt', text: `${await boardText(page).textContent()}\n` });
  await button(page, 'Close').tap();
  await button(page, 'Undo').tap();
  await rowsOf(page).toHaveProperty('2', `*${'.'.repeat(13)}*`);
  await button(page, 'Play').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maze race');
});

test('a board in play opens as a new draft beside the others', async () => {
  const page = await openText(site, `Mine\n${ROOM}`);
  await press(page, 'e');
  await button(page, 'Open this board in the editor').click();
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  await button(page, 'New maze').click();
  await expect(subtitle(page)).toHaveText('Untitled maze');
  await button(page, 'Drafts').click();
  await button(page, 'Delete Mine').click();
  await button(page, 'Bring back Mine').click();
  await page.getByRole('link', { name: 'Mine' }).click();
  await rowsOf(page).toEqual(ROOM.split('\n'));
});

test('a pasted level becomes a draft of its own, also an unfinished one, and a duplicate is named', async () => {
  const page = await site.open('editor');
  await expect(findings(page)).toContainText('No player');
  await paste(page, '#####\n#@$.#\n#####\nTitle: First');
  await expect(findings(page)).toContainText('Solvable in 1 push');
  await paste(page, '#####\n#.$ #\n#####');
  await rowsOf(page).toEqual(['#####', '#.$ #', '#####']);
  await place(page, 'Player', 1, 3);
  await expect(findings(page)).toContainText('The same as your draft "First".');
  await reload(page);
  await rowsOf(page).toEqual(['#####', '#.$@#', '#####']);
});

test('two tabs on one draft draw on the same board', async () => {
  const page = await site.open('editor');
  await place(page, 'Box', 2, 2);
  await expect(page).toHaveURL(/draft=/);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await rowsOf(other).toHaveProperty('2', '# $     #');
  await place(page, 'Goal', 2, 3);
  await rowsOf(other).toHaveProperty('2', '# $.    #');
  await place(other, 'Player', 2, 1);
  await rowsOf(page).toHaveProperty('2', '#@$.    #');
  await place(page, 'Wall', 2, 4);
  await rowsOf(other).toHaveProperty('2', '#@$.#   #');
  await reload(other);
  await rowsOf(other).toHaveProperty('2', '#@$.#   #');
});
