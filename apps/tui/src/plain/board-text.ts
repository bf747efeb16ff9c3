import { display, type Scene } from '@gridwise/core';
import { type GameId, rowAndColumn, type View } from '@gridwise/core/frontend';
import { things } from '../board/cells.ts';
import type { Thing } from '../board/themes.ts';
import { follow } from '../board/viewport.ts';

const MAX_ROWS = 41;
const MAX_COLUMNS = 79;

/** The characters of the games' own files. */
const CHARACTERS: Readonly<Record<'race' | 'sokoban', Partial<Record<Thing, string>>>> = {
  race: { wall: '*', floor: '.', player: 'M', rival: 'L', both: 'B', stone: 'S' },
  sokoban: { wall: '#', goal: '.', box: '$', placed: '*', keeper: '@', keeperOnGoal: '+' },
};

export const KEY_TO_BOARD: Readonly<Record<GameId, string>> = {
  fifteen: 'The dot is the gap.',
  race: 'On the board, * is wall, S is the stone, and B is both runners on one cell.',
  sokoban: 'On the board: # wall, @ you, $ box, . goal, * box on a goal, + you on a goal.',
};

function frameOf({ grid, pieces }: Scene): number[][] {
  const frame = Array.from({ length: grid.height }, () => new Array<number>(grid.width).fill(0));
  for (const { id, cell } of pieces) {
    const [row, column] = rowAndColumn(grid, cell);
    frame[row][column] = id;
  }
  return frame;
}

/** Of a large board, the part around the player. */
export function boardText({ game, scene }: View): string {
  if (game === 'fifteen') return display(frameOf(scene));
  const { grid, focus } = scene;
  const [row, column] = rowAndColumn(grid, focus);
  const rows = follow(undefined, row, MAX_ROWS, grid.height);
  const columns = follow(undefined, column, MAX_COLUMNS, grid.width);
  const thingAt = things({ scene });
  const lines = Array.from({ length: rows.count }, (_, y) => {
    const first = (rows.first + y) * grid.width + columns.first;
    return Array.from({ length: columns.count }, (_, x) => CHARACTERS[game][thingAt(first + x)] ?? ' ')
      .join('')
      .trimEnd();
  });
  const isPart = rows.count < grid.height || columns.count < grid.width;
  return [...(isPart ? [`From row ${rows.first + 1}, column ${columns.first + 1}:`] : []), ...lines].join('\n');
}

/** Where the pieces are, for those who hear the board. */
export function placesText({ scene }: View): string {
  const names: Record<string, string> = { keeper: 'You', player: 'M', rival: 'L', stone: 'The stone', box: 'A box' };
  const at = (cell: number): string => {
    const [row, column] = rowAndColumn(scene.grid, cell);
    return `row ${row + 1}, column ${column + 1}`;
  };
  const pieces = scene.pieces.map(({ kind, id, cell, home }) => {
    return `${names[kind] ?? `Tile ${id}`}: ${at(cell)}${home ? ', in place' : ''}.`;
  });
  const goals = [...scene.grid.cells.matchAll(/\./g)].map(({ index }) => `A goal: ${at(index)}.`);
  return [...pieces, ...goals].join('\n');
}
