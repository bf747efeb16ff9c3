import { placeInWords, rowAndColumn, sceneText, type View } from '@gridwise/core/frontend';
import { follow } from '../board/viewport.ts';

const MAX_ROWS = 41;
const MAX_COLUMNS = 79;

/** Of a large board, the part around the player. */
export function boardText({ scene }: View): string {
  const { grid, focus } = scene;
  const lines = sceneText(scene).rows;
  if (grid.height <= MAX_ROWS && grid.width <= MAX_COLUMNS) return lines.join('\n');
  const [row, column] = rowAndColumn(grid, focus);
  const rows = follow(undefined, row, MAX_ROWS, grid.height);
  const { first, count } = follow(undefined, column, MAX_COLUMNS, grid.width);
  const part = lines.slice(rows.first, rows.first + rows.count).map((line) => line.slice(first, first + count));
  return [`From row ${rows.first + 1}, column ${first + 1}:`, ...part].join('\n');
}

/** Where the pieces are, for those who hear the board. */
export function placesText({ scene }: View): string {
  const names: Record<string, string> = { keeper: 'You', player: 'M', rival: 'L', stone: 'The stone', box: 'A box' };
  const at = (cell: number): string => placeInWords(scene.grid, cell);
  const pieces = scene.pieces.map(({ kind, id, cell, home }) => {
    return `${names[kind] ?? `Tile ${id}`}: ${at(cell)}${home ? ', in place' : ''}.`;
  });
  const goals = [...scene.grid.cells.matchAll(/\./g)].map(({ index }) => `A goal: ${at(index)}.`);
  return [...pieces, ...goals].join('\n');
}
