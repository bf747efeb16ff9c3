import { test } from 'vitest';
import {
  boardText,
  button,
  camera,
  counter,
  expectColour,
  findColour,
  openText,
  press,
  ROOM,
  touch,
  walk,
} from './player.ts';
import { expect, PHONE, useSite } from './site.ts';

const site = useSite();
const [ORANGE, GREEN, STONE, TRAIL, HARD_HAT] = [0xf7902e, 0x52c062, 0x49c8f0, 0x2f5be0, 0xffd45e];

const HALL = [
  '#'.repeat(200),
  `#@${' '.repeat(197)}#`,
  ...Array(196).fill(`#${' '.repeat(198)}#`),
  `# $.${' '.repeat(195)}#`,
  '#'.repeat(200),
].join('\n');

/** A race for two people in which time moves only when the test says so. */
async function stillRace(options, route = 'race?maze=courtyard&seed=1&rival=human&jump-chance=1') {
  const page = await site.newPage(options);
  await page.clock.install();
  await site.visit(page, route);
  await expectColour(page, ORANGE).toBeGreaterThan(0);
  await page.clock.pauseAt(Date.now() + 600_000);
  return page;
}

/** Both runners take their first open way. */
async function stepBoth(page) {
  const rows = (await boardText(page).textContent()).split('\n');
  for (const [runner, keys] of [
    ['M', ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']],
    ['L', 'wsad'],
  ]) {
    const row = rows.findIndex((each) => each.includes(runner));
    const column = rows[row].indexOf(runner);
    await press(
      page,
      keys[[rows[row - 1][column], rows[row + 1][column], rows[row][column - 1], rows[row][column + 1]].indexOf('.')],
    );
  }
}

async function placesAfter(page, milliseconds) {
  await page.clock.runFor(milliseconds);
  return Promise.all([ORANGE, GREEN, STONE].map((colour) => findColour(page, colour)));
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('both runners slide at the same moment, and then the stone flies', async () => {
  const page = await stillRace({ reducedMotion: 'no-preference' });
  const start = await placesAfter(page, 0);
  await stepBoth(page);
  const [sliding, flying, end] = [
    await placesAfter(page, 40),
    await placesAfter(page, 220),
    await placesAfter(page, 1000),
  ];
  const [player, rival] = [0, 1].map((at) => distance(start[at], sliding[at]) / distance(start[at], end[at]));
  expect(player).toBeGreaterThan(0.1);
  expect(player).toBeLessThan(0.9);
  expect(Math.abs(player - rival)).toBeLessThan(0.1);
  expect(Math.min(distance(flying[2], start[2]), distance(flying[2], end[2]))).toBeGreaterThan(10);
});

test('with reduced motion all is in place at once, and a trail shows the jump', async () => {
  const page = await stillRace({ reducedMotion: 'reduce' });
  const start = await placesAfter(page, 0);
  await expectColour(page, TRAIL).toBe(0);
  await stepBoth(page);
  const atOnce = await placesAfter(page, 20);
  expect(atOnce).not.toEqual(start);
  expect(atOnce).toEqual(await placesAfter(page, 1000));
  await expectColour(page, TRAIL).toBeGreaterThan(0);
});

test('two runners on one cell can both be seen', async () => {
  const page = await openText(site, '*****\n*...*\n*****');
  const route = `${page.url().split(/#\/|&/)[1]}&rival=human&jump-chance=0`;
  let row = '';
  for (let seed = 0; !row.includes('ML'); seed++) {
    await site.visit(page, `${route}&seed=${seed}`);
    row = await boardText(page).textContent();
  }
  const apart = await findColour(page, GREEN);
  await press(page, 'ArrowRight', 'Tab');
  await expect(boardText(page)).toContainText('B');
  await camera(page);
  for (const colour of [ORANGE, GREEN]) await expectColour(page, colour).toBeGreaterThan(apart.pixels / 3);
});

test('a large level follows the player, and zooms and pans by keys, wheel, buttons and mouse', async () => {
  const page = await openText(site, HALL);
  const first = await camera(page);
  await walk(page, 'r'.repeat(40));
  expect((await camera(page)).x).toBeLessThan(first.x);
  await expectColour(page, HARD_HAT).toBeGreaterThan(0);
  await expect(page.getByRole('region', { name: 'The board as text' })).toContainText('From row 1, column 22');
  await press(page, '+');
  const closer = await camera(page);
  expect(closer.size).toBeGreaterThan(first.size);
  await press(page, 'Control+ArrowDown');
  expect((await camera(page)).y).toBeCloseTo(closer.y - 120, 0);
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 2 });
  await page.mouse.up();
  expect((await camera(page)).y).toBeCloseTo(closer.y - 220, 0);
  await page.mouse.wheel(0, 120);
  await expect.poll(async () => (await camera(page)).size).toBeLessThan(closer.size);
  await button(page, 'Fit the board').click();
  expect((await camera(page)).size * 200).toBeLessThan(page.viewportSize().height);
  await expect(counter(page, 'Moves')).toHaveText('40');
});

test('a pinch zooms and makes no move, on a canvas with a pixel for each of the screen', async () => {
  const page = await openText(site, ROOM, PHONE);
  const { size } = await camera(page);
  await touch(
    page,
    [
      [150, 250],
      [210, 250],
    ],
    [
      [140, 250],
      [220, 250],
    ],
    [
      [120, 250],
      [240, 250],
    ],
  );
  await expect.poll(async () => (await camera(page)).size).toBeGreaterThan(size * 1.8);
  await expect(counter(page, 'Moves')).toHaveText('0');
  expect(await page.locator('.surface canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
});

test('themes and schemes change the board, and are remembered', async () => {
  const page = await openText(site, ROOM);
  await expectColour(page, HARD_HAT).toBeGreaterThan(0);
  await button(page, 'Settings').click();
  await page.getByLabel('Theme').selectOption('classic');
  await page.getByLabel('Light or dark').selectOption('dark');
  await expectColour(page, HARD_HAT).toBe(0);
  await page.reload();
  await expectColour(page, 0x0e0d14).toBeGreaterThan(10_000);
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
