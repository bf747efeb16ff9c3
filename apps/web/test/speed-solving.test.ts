import { test } from 'vitest';
import { button, counter, expectColour, middleOf, press, result } from './player.ts';
import { expect, useSite } from './site.ts';

const site = useSite();

test('tiles take colours and slide under the pointer, and the solves are listed and plotted', async () => {
  const page = await site.open('fifteen?size=2&seed=1');
  await press(page, 'o');
  await page.getByLabel('Tile colours').selectOption('rows');
  await page.getByLabel('Slide on hover').check();
  await button(page, 'Close').click();
  await expectColour(page, 0x5f9fe8).toBeGreaterThan(1000);
  await site.visit(page, 'fifteen?size=2');
  for (let solves = 0; solves < 2; solves++) {
    await press(page, 'n');
    await expect(counter(page, 'Moves')).toHaveText('0');
    for (let turn = 0; !(await result(page).isVisible()); turn++) {
      await page.mouse.move(...(await middleOf(page, [0, 0, 1, 1][turn % 4], [0, 1, 1, 0][turn % 4])));
    }
  }
  await button(page, 'Past solves').click();
  await expect(page.getByRole('img', { name: /The times of 2 solves/ })).toBeVisible();
  await button(page, 'Delete').click();
  await expect(page.getByRole('button', { name: /^No\. / })).toHaveCount(1);
});
