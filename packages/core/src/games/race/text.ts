import type { GameText } from '../../definition.ts';
import { FLOOR, toRows, WALL } from '../../grid.ts';
import { placeInWords } from '../../words.ts';
import type { RaceMove, RaceState } from './state.ts';

const LETTERS: Readonly<Record<string, string>> = { player: 'M', rival: 'L', stone: 'S' };

export const text: GameText<RaceState, RaceMove> = {
  board({ grid, pieces }) {
    const marks = grid.cells.replaceAll(WALL, '*').replaceAll(FLOOR, '.').split('');
    for (const { kind, cell } of pieces) marks[cell] = marks[cell] === 'L' ? 'B' : LETTERS[kind];
    return toRows(grid, marks.join(''));
  },
  key: 'M and L the runners, B both, S the stone, * wall, . corridor',
  narrate({ maze, player, rival, stone }, move) {
    const runner = (action: string, cell: number): string =>
      `${action === 'stay' ? 'stays at' : `${action} to`} ${placeInWords(maze, cell)}.`;
    const jump = move.jump === null ? '' : ` The stone jumped to ${placeInWords(maze, stone)}.`;
    return `M ${runner(move.player, player)} L ${runner(move.rival, rival)}${jump}`;
  },
  headline: (status, { rival }) =>
    rival === 'human' && status !== 'drawn' ? `${status === 'won' ? 'M' : 'L'} won!` : null,
};
