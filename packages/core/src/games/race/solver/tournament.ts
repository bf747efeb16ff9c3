import type { Maze } from '../maze.ts';
import { race } from '../rules.ts';
import type { RaceState } from '../state.ts';
import { ask, type Strategy } from '../strategy.ts';

export interface Terms {
  readonly maze: Maze;
  readonly jumpChance: number;
  /** 1 unless given. */
  readonly stones?: number;
  /** Each start is raced twice. */
  readonly starts: number;
  /** The first start's seed. The others count on from it. */
  readonly seed: number;
  /** Hears how many starts have been raced. */
  onProgress?(starts: number): void;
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

/** Two strategies that both wait might never end a race. This is for each stone. */
const ROUNDS_PER_CELL = 100;

const SCORES: Readonly<Record<string, number>> = { won: 1, lost: 0, drawn: 0.5, playing: 0.5 };

function playOut(start: RaceState, player: Strategy, rival: Strategy): RaceState {
  const longest = ROUNDS_PER_CELL * start.region.length * (start.stones ?? 1);
  let state = start;
  while (race.status(state) === 'playing' && state.rounds < longest) {
    const input = { player: ask(player, state, 'player'), rival: ask(rival, state, 'rival') };
    const move = race.resolve(state, input);
    if (!move) throw new Error(`an illegal move: M chose ${input.player} and L chose ${input.rival}`);
    state = race.apply(state, move);
  }
  return state;
}

/** Both legs of a start share a seed, and so their jumps. They aren't independent, so the interval is over starts. */
export function playTournament(first: Strategy, second: Strategy, terms: Terms): Standing {
  const { maze, jumpChance, stones, starts, seed, onProgress } = terms;
  const tally = { wins: 0, draws: 0, losses: 0, unfinished: 0 };
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < starts; index++) {
    const start = race.start({ maze, jumpChance, stones }, seed + index);
    const ends = [playOut(start, first, second), playOut(start, second, first)].map(race.status);
    const legs = [SCORES[ends[0]], 1 - SCORES[ends[1]]];
    for (const leg of legs) tally[leg === 1 ? 'wins' : leg === 0 ? 'losses' : 'draws']++;
    tally.unfinished += ends.filter((end) => end === 'playing').length;
    const mean = (legs[0] + legs[1]) / 2;
    sum += mean;
    squares += mean ** 2;
    onProgress?.(index + 1);
  }
  const score = sum / starts;
  // One start says nothing of the spread, so it gets the widest that there is.
  const variance = starts > 1 ? (squares - sum * score) / (starts - 1) : 0.25;
  return { ...tally, score, margin: 1.96 * Math.sqrt(Math.max(0, variance) / starts) };
}
