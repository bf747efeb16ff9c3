import type { Piece, Scene } from '@gridwise/core';
import { FLOOR, GOAL, WALL } from '@gridwise/core/frontend';

/** The scene of a file's rows as they are written, which need not be a valid level or maze. */
export function sketch(kind: 'sokoban' | 'maze', rows: readonly string[], focus: number = 0): Scene {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const text = rows.map((row) => row.padEnd(width)).join('') || FLOOR;
  const pieces: Piece[] = [];
  const cells = Array.from(text, (mark, cell) => {
    if (kind === 'maze') return mark === '*' ? WALL : FLOOR;
    if ('$*'.includes(mark)) pieces.push({ id: cell, kind: 'box', cell, home: mark === '*' });
    if ('@+'.includes(mark)) pieces.push({ id: cell, kind: 'keeper', cell, home: false });
    if (mark === WALL) return WALL;
    return '.*+'.includes(mark) ? GOAL : FLOOR;
  });
  return { grid: { width, height: text.length / width, cells: cells.join('') }, pieces, focus };
}
