import { shippedMazes } from '@gridwise/levels/shipped';
import { expect, it } from 'vitest';

it('ships a dozen different mazes, each whole and titled, and most fit a terminal', () => {
  const mazes = shippedMazes();
  for (const maze of mazes) expect(maze).toMatchObject({ problems: [], regions: 1, title: expect.any(String) });
  expect(new Set(mazes.map(({ rows }) => rows.join())).size).toBe(mazes.length);
  expect(mazes.filter(({ width, height }) => width <= 39 && height <= 17).length).toBeGreaterThanOrEqual(12);
  expect(mazes[0].cells).toBeLessThanOrEqual(150);
});
