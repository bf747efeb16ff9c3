import { ask, type Maze, type RaceState, race, type Strategy } from '@gridwise/core';

export interface Terms {
  readonly maze: Maze;
  readonly jumpChance: number;
  /** Each start is raced twice. */
  readonly starts: number;
  /** The first start's seed. The others count on from it. */
  readonly seed: number;
}

/** The first strategy's results. */
export interface Standing {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Races that were called off for their length. They count as draws. */
  readonly unfinished: number;
  /** From 0 to 1, counting a win 1 and a draw a half. */
  readonly score: number;
  /** Half the width of the score's 95% confidence interval. */
  readonly margin: number;
}

/** Two strategies that both wait might never end a race. */
const ROUNDS_PER_CELL = 100;

const SCORES: Readonly<Record<string, number>> = { won: 1, lost: 0, drawn: 0.5, playing: 0.5 };

/** Plays a race out, showing `watch` each position first. */
export function playOut(
  start: RaceState,
  player: Strategy,
  rival: Strategy,
  watch?: (state: RaceState) => void,
): RaceState {
  let state = start;
  while (race.status(state) === 'playing' && state.rounds < ROUNDS_PER_CELL * state.region.length) {
    watch?.(state);
    const input = { player: ask(player, state, 'player'), rival: ask(rival, state, 'rival') };
    const move = race.resolve(state, input);
    if (!move) throw new Error(`an illegal move: M chose ${input.player} and L chose ${input.rival}`);
    state = race.apply(state, move);
  }
  return state;
}

/** Both legs of a start share a seed, and so their jumps. They aren't independent, so the interval is over starts. */
export function playTournament(first: Strategy, second: Strategy, { maze, jumpChance, starts, seed }: Terms): Standing {
  const tally = { wins: 0, draws: 0, losses: 0, unfinished: 0 };
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < starts; index++) {
    const start = race.start({ maze, jumpChance }, seed + index);
    const ends = [playOut(start, first, second), playOut(start, second, first)].map(race.status);
    const legs = [SCORES[ends[0]], 1 - SCORES[ends[1]]];
    for (const leg of legs) tally[leg === 1 ? 'wins' : leg === 0 ? 'losses' : 'draws']++;
    tally.unfinished += ends.filter((end) => end === 'playing').length;
    const mean = (legs[0] + legs[1]) / 2;
    sum += mean;
    squares += mean ** 2;
  }
  const score = sum / starts;
  const variance = (squares - sum * score) / (starts - 1);
  return { ...tally, score, margin: 1.96 * Math.sqrt(Math.max(0, variance) / starts) };
}

export function percent(share: number, digits: number = 2): string {
  return `${(100 * share).toFixed(digits)}%`;
}

export function describeScore({ score, margin }: Standing): string {
  return `${percent(score)} ± ${(100 * margin).toFixed(2)}`;
}
