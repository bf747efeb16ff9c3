import type { Action, Maze } from './maze.ts';

export const DEFAULT_JUMP_CHANCE = 0.05;

export const MAX_STONES = 9;

export const SIDES = ['player', 'rival'] as const;

export type Side = (typeof SIDES)[number];

/** All that a rival may know about the moment: three cells, and in a race to several stones the score. */
export interface RacePosition {
  readonly player: number;
  readonly rival: number;
  readonly stone: number;
  /** How many stones win. A race to one stone has neither this nor `taken`. */
  readonly stones?: number;
  readonly taken?: Readonly<Record<Side, number>>;
}

export interface RaceSetup {
  readonly maze: Maze;
  /** From 0 to 1; 0.05 unless given. */
  readonly jumpChance?: number;
  /** The first to take this many stones wins: from 1 to 9, and 1 unless given. */
  readonly stones?: number;
  /** Start on these three cells, in place of those chosen by the seed. */
  readonly position?: RacePosition;
}

export interface RaceState extends RacePosition {
  readonly maze: Maze;
  /** The cells of the largest region, where the race takes place. */
  readonly region: readonly number[];
  readonly jumpChance: number;
  /** Decides the jumps. Rivals never get it. */
  readonly seed: number;
  readonly rounds: number;
  readonly jumps: number;
  /** In a race to several stones: whether the last round took one. */
  readonly wasTaken?: boolean;
}

/** What both runners chose for one round. */
export interface RaceInput {
  readonly player: Action;
  readonly rival: Action;
}

/** One whole round, so that a record needs neither the rival nor the generator to replay it. */
export interface RaceMove extends RaceInput {
  /** Where the stone landed if it jumped, or where the next one did if it was taken. */
  readonly jump: number | null;
}

export function opponentOf(side: Side): Side {
  return side === 'player' ? 'rival' : 'player';
}

export function whyBadStones(stones: number): string | null {
  const isValid = Number.isInteger(stones) && stones >= 1 && stones <= MAX_STONES;
  return isValid ? null : `a race is to a number of stones from 1 to ${MAX_STONES}, not ${stones}`;
}
