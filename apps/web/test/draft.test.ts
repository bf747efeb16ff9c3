import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mirror, newDraft, paint, resize, rotate, trim } from '../src/editor/draft.ts';

const side = fc.integer({ min: 3, max: 12 });
const dab = fc.tuple(fc.nat(71), fc.constantFrom('wall', 'floor', 'box', 'goal', 'player'));
const drawing = fc
  .array(dab, { maxLength: 40 })
  .map((dabs) => dabs.reduce((rows, [cell, tool]) => paint('sokoban', rows, cell, tool), newDraft('sokoban').rows));

test('painting keeps the size, and never leaves two players', () => {
  fc.assert(
    fc.property(drawing, (rows) => {
      expect(rows.map((row) => row.length)).toEqual(Array(8).fill(9));
      expect(rows.join('').replace(/[^@+]/g, '').length).toBeLessThanOrEqual(1);
    }),
  );
});

test('four quarter turns and two mirrorings change nothing', () => {
  fc.assert(
    fc.property(drawing, (rows) => {
      expect(rotate(rotate(rotate(rotate(rows))))).toEqual(rows);
      expect(mirror(mirror(rows))).toEqual(rows);
    }),
  );
});

test('a room stays closed at any size', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side), { minLength: 1 }), (sizes) => {
      const rows = sizes.reduce((now, [width, height]) => resize('race', now, width, height), newDraft('race').rows);
      const [width, height] = sizes.at(-1);
      const inner = Array(height - 2).fill(`*${'.'.repeat(width - 2)}*`);
      expect(rows).toEqual(['*'.repeat(width), ...inner, '*'.repeat(width)]);
    }),
  );
});

test('a box and the player keep the goal beneath them, and trimming takes only the margin', () => {
  const rows = ['    ', ' .+ ', '    '];
  expect(trim(paint('sokoban', rows, 5, 'box'))).toEqual(['*+']);
  expect(trim(paint('sokoban', rows, 5, 'player'))).toEqual(['+.']);
});
