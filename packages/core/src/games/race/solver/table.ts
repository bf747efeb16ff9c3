import { type Maze, MIN_REGION } from '../maze.ts';
import { whyBadStones } from '../state.ts';
import type { Solution } from './exact.ts';
import type { Scores } from './exact-judges.ts';
import { graphOf } from './graph.ts';

export interface Race {
  readonly maze: Maze;
  readonly jumpChance: number;
  /** 1 unless given. */
  readonly stones?: number;
}

/** What `prepareRace` worked out for one kind of race. It can pass between threads; its fields may change. */
export type RaceTable = Race &
  ({ readonly solution: Solution } | { readonly scores: Scores } | { readonly prospects: Float32Array });

export function checkRace({ maze, jumpChance, stones = 1 }: Race, table?: RaceTable | null): void {
  if (!(jumpChance >= 0 && jumpChance <= 1)) throw new RangeError(`the jump chance is from 0 to 1, not ${jumpChance}`);
  const badStones = whyBadStones(stones);
  if (badStones) throw new RangeError(badStones);
  if (graphOf(maze).size < MIN_REGION) throw new RangeError('the maze has no region of three cells');
  if (!table) return;
  if (table.jumpChance !== jumpChance || table.maze.width !== maze.width || table.maze.cells !== maze.cells) {
    throw new RangeError('the table was prepared for another maze or jump chance');
  }
  if ((table.stones ?? 1) !== stones) throw new RangeError('the table was prepared for another number of stones');
}
