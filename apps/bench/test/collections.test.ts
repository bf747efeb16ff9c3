import { checkLevel } from '@gridwise/core';
import { gallery, warehouses } from '@gridwise/levels/shipped';
import { expect, test } from 'vitest';
import { sumUp, traitsOf } from '../src/levels/traits.ts';

const traits = (text) => traitsOf(checkLevel(text.split('|')).value);

test('the traits of a level', () => {
  expect(traits('######|#@$ .#|##   #|## ###|######')).toEqual({
    startsInNook: true,
    hasBoxOnGoal: false,
    isPatterned: false,
    boxes: 1,
    floor: 8,
  });
  expect(traits('######|#@$ .#|# *  #|######')).toMatchObject({
    startsInNook: false,
    hasBoxOnGoal: true,
    isPatterned: true,
  });
});

test('the gallery pleases the eye', () => {
  const { levels } = gallery();
  const { startsInNook, hasBoxOnGoal, isPatterned, boxes } = sumUp(levels.map(({ level }) => level));
  expect(levels.length).toBeGreaterThanOrEqual(60);
  expect(startsInNook).toBeLessThanOrEqual(0.1);
  expect(hasBoxOnGoal).toBeGreaterThanOrEqual(0.2);
  expect(isPatterned).toBeGreaterThanOrEqual(0.45);
  expect(boxes).toBeGreaterThanOrEqual(12);
});

test('the warehouses are large', () => {
  const all = warehouses().levels.map(({ level }) => traitsOf(level));
  expect(all.length).toBeGreaterThanOrEqual(15);
  expect(all.some(({ boxes, floor }) => boxes >= 16 && floor >= 120)).toBe(true);
});
