import { GAMES, GOAL, placeInWords, SHADE, type View } from '@gridwise/core/frontend';

/** Where the pieces are, for those who hear the board. */
export function placesText({ game, scene }: View): string {
  const at = (cell: number): string => placeInWords(scene.grid, cell);
  const pieces = scene.pieces.map(({ kind, id, cell, home }) => {
    const { name, shape } = GAMES[game].look.pieces[kind];
    return `${shape === 'tile' ? `${name} ${id}` : name}: ${at(cell)}${home ? ', in place' : ''}.`;
  });
  const goals = [...scene.grid.cells].flatMap((ground, cell) => (ground === GOAL ? [`A goal: ${at(cell)}.`] : []));
  return [...pieces, ...goals].join('\n');
}

const MAX_LISTED = 12;

/** The cells that a board would mark with an x, if there are any. */
export function markedText({ scene, shades }: View): string | null {
  const cells = [...(shades?.keys() ?? [])].filter((cell) => shades?.[cell] === SHADE.dead);
  const places = cells.slice(0, MAX_LISTED).map((cell) => placeInWords(scene.grid, cell));
  if (cells.length > MAX_LISTED) places.push(`and ${cells.length - MAX_LISTED} more`);
  return cells.length > 0 ? `x: ${places.join('; ')}.` : null;
}
