import type { Piece } from '@gridwise/core';
import { bandLetter, rowAndColumn } from '@gridwise/core/frontend';
import { PLAIN, type Style } from '../terminal/style.ts';
import { ARROWS, HINTED, type Scale, type Stamp } from './cells.ts';
import { nearestColour } from './skin.ts';

const HOME = '✓';

/** `edge` draws the outline in the tile's own colour: it shows only where there is no colour. */
type Shape = (label: string, sign: string, face: Style, edge: Style, band: string) => Stamp;

const block: Shape = (label, sign, face, edge, band) => [
  [band ? [band, { ...face, bold: false }] : ['+', edge], ['----+', edge]],
  [
    ['|', edge],
    [` ${label}${sign || ' '}`, face],
    ['|', edge],
  ],
  [['+----+', edge]],
];

const strip: Shape = (label, sign, face, edge, band) => [
  [band ? [band, { ...face, bold: false }] : ['[', edge], [label, face], sign ? [sign, face] : [']', edge]],
];

/** Tiles without a gap between them are told apart by two shades, as on a chessboard. */
function tileScale(width: number, height: number, gap: 0 | 1, shape: Shape): Scale {
  const empty: Stamp = Array.from({ length: height }, () => [[' '.repeat(width), PLAIN]]);
  return {
    width,
    height,
    gapX: gap * 2,
    gapY: gap,
    stamps({ scene, marks = [] }, { tiles, look }) {
      const byCell = new Map<number, Piece>(scene.pieces.map((piece) => [piece.cell, piece]));
      return (cell) => {
        const tile = byCell.get(cell);
        if (!tile) return empty;
        const [row, column] = rowAndColumn(scene.grid, cell);
        const mark = marks.find((each) => each.cell === cell && each.kind === 'hint');
        const paints = look.pieces[tile.kind];
        // A tile with a band, or whose look has a colour for home, shows its own colours. Others take the theme's.
        const own = paints.bands?.[tile.band ?? -1] ?? (paints.home && (tile.home ? paints.home : paints).colour);
        const bg = own ? nearestColour(own) : (tile.home ? tiles.home : tiles.away)[gap ? 0 : (row + column) % 2];
        const face = mark ? HINTED : { fg: own ? 16 : tiles.ink, bg, bold: true };
        const sign = mark?.direction ? ARROWS[mark.direction] : tile.home ? HOME : '';
        return shape(
          String(tile.id).padStart(2),
          sign,
          face,
          { ...face, fg: face.bg, bold: false },
          tile.band === undefined ? '' : bandLetter(tile.band),
        );
      };
    },
  };
}

/** Largest first. */
export const TILE_SCALES: readonly Scale[] = [
  tileScale(6, 3, 1, block),
  tileScale(6, 3, 0, block),
  tileScale(4, 1, 1, strip),
  tileScale(4, 1, 0, strip),
];
