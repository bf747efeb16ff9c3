import type { Action, Maze } from './maze.ts';

export const DEFAULT_JUMP_CHANCE = 0.05;

/** All that a rival may know about the moment: three cells. */
export interface RacePosition {
  readonly player: number;
  readonly rival: number;
  readonly stone: number;
}

export interface RaceSetup {
  readonly maze: Maze;
  /** From 0 to 1; 0.05 unless given. */
  readonly jumpChance?: number;
  /** Start here, in place of three cells chosen by the seed. */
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
}

/** What both runners chose for one round. */
export interface RaceInput {
  readonly player: Action;
  readonly rival: Action;
}

/** One whole round, so that a record needs neither the rival nor the generator to replay it. */
export interface RaceMove extends RaceInput {
  /** Where the stone landed, if it jumped. */
  readonly jump: number | null;
}
