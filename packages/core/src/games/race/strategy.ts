import { createRng } from '../../rng.ts';
import type { Action } from './maze.ts';
import type { RacePosition, RaceState } from './state.ts';

/**
 * Chooses the move of the runner on `position.rival`. `noise` is a fresh number from 0 up to 1 for strategies that
 * want to vary; it tells nothing about the jumps.
 */
export type Strategy = (position: RacePosition, noise: number) => Action;

export const RIVAL_NAMES = ['easy', 'chaser', 'master'] as const;

export type RivalName = (typeof RIVAL_NAMES)[number];

export function swapSides({ player, rival, stone }: RacePosition): RacePosition {
  return { player: rival, rival: player, stone };
}

/** Asks a strategy for one side's next move. It gets a copy of the three cells, and never the state with its seed. */
export function ask(strategy: Strategy, state: RaceState, side: 'player' | 'rival' = 'rival'): Action {
  const { player, rival, stone, seed, rounds } = state;
  const position = side === 'rival' ? { player, rival, stone } : swapSides(state);
  return strategy(position, createRng(seed, `${side} noise`, rounds).fraction());
}
