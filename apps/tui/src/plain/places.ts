import { GAMES, GOAL, placeInWords, type View } from '@gridwise/core/frontend';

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
