import type { Action } from '../maze.ts';
import type { RacePosition } from '../state.ts';

/** Judges positions in one maze at one jump chance, always for the runner on `position.rival`. */
export interface Analyst {
  /** Whether the scores come from solving the game. Otherwise they are estimates. */
  readonly exact: boolean;
  /** The move that `master` plays. `noise`, from 0 up to 1, picks among `moves`, and the default picks the first. */
  move(position: RacePosition, noise?: number): Action;
  /** The moves that `master` may play, the likeliest first. Only exact play of several stones ever has more than one. */
  moves(position: RacePosition): { move: Action; chance: number }[];
  /** The expected result, counting a win 1 and a draw a half. */
  score(position: RacePosition): number;
  /** The same in mid-round: the runners have just been placed, and the stone may be about to jump. */
  scoreBeforeJump(position: RacePosition): number;
}

export interface Mistake {
  /** From 1. */
  readonly round: number;
  readonly played: Action;
  readonly better: Action;
  /** The win chance given away, from 0 to 1. */
  readonly cost: number;
}

/** A race seen from M's side. The result is `chances[0] - givenAway.player + givenAway.rival + luck`. */
export interface RaceReview {
  /** M's expected result at the start and after each round. */
  readonly chances: readonly number[];
  /** Each side's moves that gave win chance away, the costliest first. */
  readonly mistakes: { readonly player: readonly Mistake[]; readonly rival: readonly Mistake[] };
  readonly givenAway: { readonly player: number; readonly rival: number };
  /** What the stone's jumping, or not jumping, added to M's result. With estimates, it holds their errors too. */
  readonly luck: number;
}
