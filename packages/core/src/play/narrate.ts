import { cellOf, frameSize, tileAt } from '../games/fifteen/frame.ts';
import type { FifteenState } from '../games/fifteen/rules.ts';
import type { RaceMove, RaceState } from '../games/race/state.ts';
import { directionOfMove, isPush, type SokobanMove, type SokobanState } from '../games/sokoban/rules.ts';
import { type Direction, GOAL, neighbour } from '../grid.ts';
import type { Timeline } from '../session/timeline.ts';
import { capitalised } from '../words.ts';
import { placeInWords } from './summary.ts';

function narrateFifteen({ frame }: FifteenState, move: Direction): string {
  return `Tile ${tileAt(frame, neighbour(frameSize(frame), cellOf(frame, 0), move))} ${move}.`;
}

function narrateSokoban({ grid, player, placed, boxes }: SokobanState, move: SokobanMove): string {
  const direction = directionOfMove(move);
  if (!isPush(move)) return `${capitalised(direction)} to ${placeInWords(grid, player)}.`;
  const box = neighbour(grid, player, direction);
  const goal = grid.cells[box] === GOAL ? `, a goal: ${placed} of ${boxes.length}` : '';
  return `Pushed a box ${direction} to ${placeInWords(grid, box)}${goal}.`;
}

function narrateRace({ maze, player, rival, stone }: RaceState, move: RaceMove): string {
  const runner = (action: string, cell: number): string =>
    `${action === 'stay' ? 'stays at' : `${action} to`} ${placeInWords(maze, cell)}.`;
  const jump = move.jump === null ? '' : ` The stone jumped to ${placeInWords(maze, stone)}.`;
  return `M ${runner(move.player, player)} L ${runner(move.rival, rival)}${jump}`;
}

const NARRATORS = { fifteen: narrateFifteen, race: narrateRace, sokoban: narrateSokoban };

/** The move that led to the timeline's position, for a screen reader. */
export function narrate({ game, state, moves, at }: Timeline): string {
  return at === 0 ? 'At the start.' : NARRATORS[game.id](state as never, moves[at - 1] as never);
}
