import { runSearch, type Search, type SearchOptions } from '../../../search.ts';
import { type Maze, MIN_REGION } from '../maze.ts';
import { canSolve, type Solution, solve } from './exact.ts';
import { graphOf } from './graph.ts';
import { canTabulate, tabulate } from './prospect-table.ts';
import { createEstimator } from './prospects.ts';

interface Race {
  readonly maze: Maze;
  readonly jumpChance: number;
}

/** What `prepareRace` worked out for one maze and jump chance. It can pass between threads; its fields may change. */
export type RaceTable = Race & ({ readonly solution: Solution } | { readonly prospects: Float32Array });

export function checkRace({ maze, jumpChance }: Race, table?: RaceTable | null): void {
  if (!(jumpChance >= 0 && jumpChance <= 1)) throw new RangeError(`the jump chance is from 0 to 1, not ${jumpChance}`);
  if (graphOf(maze).size < MIN_REGION) throw new RangeError('the maze has no region of three cells');
  if (
    table &&
    (table.jumpChance !== jumpChance || table.maze.width !== maze.width || table.maze.cells !== maze.cells)
  ) {
    throw new RangeError('the table was prepared for another maze or jump chance');
  }
}

function* prepare({ maze, jumpChance }: Race): Search<number, RaceTable | null> {
  checkRace({ maze, jumpChance });
  if (jumpChance === 0) return null;
  const graph = graphOf(maze);
  if (canSolve(graph, jumpChance)) {
    const solution = yield* solve(graph, jumpChance);
    return solution && { maze, jumpChance, solution };
  }
  const estimator = canTabulate(graph) ? createEstimator(graph, jumpChance) : null;
  const prospects = estimator && (yield* tabulate(graph, jumpChance, estimator));
  return prospects && { maze, jumpChance, prospects };
}

/**
 * Works out what gives `master` its full strength, and reports the share done. The answer is null if it is stopped, and
 * where there is nothing to prepare: the stone never jumps, or the maze is too large for a table.
 */
export function prepareRace(race: Race, options: SearchOptions<number> = {}): Promise<RaceTable | null> {
  return runSearch(prepare(race), options);
}
