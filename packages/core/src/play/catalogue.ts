import type { GameId } from '../game.ts';

export interface Listing {
  readonly title: string;
  readonly blurb: string;
  readonly rules: readonly string[];
}

/** How the games are named and explained to players. */
export const CATALOGUE: Readonly<Record<GameId, Listing>> = {
  fifteen: {
    title: 'Fifteen',
    blurb: 'Slide the tiles back into order.',
    rules: ['Slide a tile beside the gap into it.', 'Put the tiles in reading order, with the gap last.'],
  },
  race: {
    title: 'Maze race',
    blurb: 'Reach the bewitched stone before your rival.',
    rules: [
      'You are Babis Poteridis (M). Touch the stone before Loukas Malfois (L).',
      'You both move at once, and the stone may jump after any round.',
    ],
  },
  sokoban: {
    title: 'Sokoban',
    blurb: 'Push every box onto a goal.',
    rules: ['Push every box onto a goal.', 'You can push one box at a time, and never pull.'],
  },
};
