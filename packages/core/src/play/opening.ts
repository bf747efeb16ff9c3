import type { FifteenSetup } from '../games/fifteen/rules.ts';
import type { Maze } from '../games/race/maze.ts';
import type { RivalName } from '../games/race/strategy.ts';
import type { SokobanLevel } from '../games/sokoban/level.ts';
import type { GameRecord } from '../session/record.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The most starts that a match may have. */
export const MAX_STARTS = 50;

/** A level of a collection, as `@gridwise/levels` reads it. `level` is null where it is broken. */
export interface ListedLevel {
  readonly title: string | null;
  readonly author: string | null;
  readonly level: SokobanLevel | null;
  /** Plain LURD. Those that solve the level give its par. */
  readonly solutions: readonly { readonly moves: string }[];
}

/** Without `seed` or `frame`, the saved game of that size goes on. */
export interface FifteenOpening extends FifteenSetup {
  readonly kind: 'fifteen';
  readonly seed?: number;
}

/** Without `seed`, the saved race in that maze goes on. */
export interface RaceOpening {
  readonly kind: 'race';
  /** A new random maze unless given. */
  readonly maze?: Maze;
  readonly title?: string | null;
  readonly seed?: number;
  readonly jumpChance?: number;
  /** `master` unless given. */
  readonly rival?: RivalName | 'human';
  /** Play a match of this many starts, each twice. */
  readonly match?: number;
}

export interface SokobanOpening {
  readonly kind: 'sokoban';
  readonly levels: readonly ListedLevel[];
  /** From 0. Unless given, the level last played in this collection, or its first valid one. */
  readonly index?: number;
}

/** What to play. */
export type Opening =
  | FifteenOpening
  | RaceOpening
  | SokobanOpening
  | { readonly kind: 'endless'; readonly difficulty: Difficulty }
  | { readonly kind: 'daily'; readonly game: GameRecord['game'] }
  /** Watch a record and then take over. One without moves is played at once. */
  | { readonly kind: 'replay'; readonly record: GameRecord };
