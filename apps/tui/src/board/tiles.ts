import type { Piece } from '@gridwise/core';
import { PLAIN, type Style } from '../terminal/style.ts';
import { ARROWS, HINTED, type Scale, type Stamp } from './cells.ts';

const HOME = '✓';

/** `edge` draws the outline in the tile's own colour: it shows only where there is no colour. */
type Shape = (label: string, sign: string, face: Style, edge: Style) => Stamp;

function tileScale(width: number, height: number, gapX: number, gapY: number, shape: Shape): Scale {
  const gap: Stamp = Array.from({ length: height }, () => [[' '.repeat(width), PLAIN]]);
  return {
    width,
    height,
    gapX,
    gapY,
    stamps({ scene, marks = [] }, { tiles }) {
      const byCell = new Map<number, Piece>(scene.pieces.map((piece) => [piece.cell, piece]));
      return (cell) => {
        const tile = byCell.get(cell);
        if (!tile) return gap;
        const mark = marks.find((each) => each.cell === cell && each.kind === 'hint');
        const colours = mark ? HINTED : tile.home ? tiles.home : tiles.away;
        const sign = mark ? ARROWS[mark.direction ?? 'right'] : tile.home ? HOME : '';
        const edge = { ...colours, fg: colours.bg, bold: false };
        return shape(String(tile.id).padStart(2), sign, { ...colours, bold: true }, edge);
      };
    },
  };
}

/** Without a gap below, the last row is underlined to part the tile from the next. */
function block(isParted: boolean): Shape {
  return (label, sign, face, edge) => [
    [['+----+', edge]],
    [
      ['|', edge],
      [` ${label}${sign || ' '}`, face],
      ['|', edge],
    ],
    [isParted ? ['+----+', edge] : ['|____|', { ...edge, fg: face.fg }]],
  ];
}

function strip(isParted: boolean): Shape {
  return (label, sign, face, edge) => {
    const underline = !isParted;
    const end = { ...edge, underline };
    return [[['[', end], [label, { ...face, underline }], sign ? [sign, { ...face, underline }] : [']', end]]];
  };
}

/** Largest first. */
export const TILE_SCALES: readonly Scale[] = [
  tileScale(6, 3, 2, 1, block(true)),
  tileScale(6, 3, 1, 0, block(false)),
  tileScale(4, 1, 2, 1, strip(true)),
  tileScale(4, 1, 1, 1, strip(true)),
  tileScale(4, 1, 1, 0, strip(false)),
];
