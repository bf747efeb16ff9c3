import { checkLevel } from '../../src/index.ts';

export function level(...rows) {
  const checked = checkLevel(rows);
  if (!checked.ok) throw new Error(checked.error[0].message);
  return checked.value;
}

export function maze(...rows) {
  return { width: rows[0].length, height: rows.length, cells: rows.join('').replaceAll('*', '#').replaceAll('.', ' ') };
}

export const TRADITIONAL = level(
  '########',
  '#   #  #',
  '# # #$.#',
  '#    $.#',
  '# # #$.#',
  '#   #  #',
  '#####@ #',
  '    ####',
);

export const TRADITIONAL_SOLUTION =
  'ruuuLLLddlluuRlddrruUrrruulDrdLLLddlluuRRRRDrddlUUrULuurDDDluLLddlluuRRRRdrUllllluurrDullddrRRRdddrU';

export const YARD = level('#######', '#     #', '# @$  #', '#   $ #', '# . . #', '#######');

export const LOOPS = maze('*********', '*.......*', '*.**.**.*', '*.......*', '*.**.**.*', '*.......*', '*********');

export const DIRECTION = { l: 'left', u: 'up', r: 'right', d: 'down' };

export function directions(lurd) {
  return [...lurd.toLowerCase()].map((letter) => DIRECTION[letter]);
}
