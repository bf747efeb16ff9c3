import { checkLevel } from '@gridwise/core';
import { expect, test } from 'vitest';
import { fingerprint } from './fingerprint.ts';

const ROWS = ['######', '#@$ .#', '#  ###', '######'];

const of = (rows) => fingerprint(checkLevel(rows).value);
const turn = (rows) =>
  [...rows[0]].map((_, column) =>
    rows
      .map((row) => row[column])
      .reverse()
      .join(''),
  );

test('a fingerprint is the same in all eight views, and with other outer walls', () => {
  let rows = ROWS;
  for (let quarter = 0; quarter < 4; quarter++) {
    rows = turn(rows);
    expect([of(rows), of(rows.toReversed())]).toEqual([of(ROWS), of(ROWS)]);
  }
  expect(of(['  ######', ' ##@$ .#', '  #  ###', '  ####'])).toBe(of(ROWS));
});

test('a fingerprint changes with a box, a goal or a wall', () => {
  const changed = ['#@ $.#', '#@$. #'].map((row) => ROWS.with(1, row));
  expect(new Set([ROWS, ...changed, ROWS.with(2, '#   ##')].map(of)).size).toBe(4);
});
