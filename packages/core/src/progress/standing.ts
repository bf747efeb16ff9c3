import type { Outcome, Slot } from './format.ts';

/** How far the player has got with a Sokoban level. */
export interface LevelStanding {
  readonly started: boolean;
  readonly solved: boolean;
  /** Solved, but only with hints. */
  readonly hinted: boolean;
  /** The solution of fewest moves. One with hints counts only while there is none without. */
  readonly best: { readonly moves: number; readonly pushes: number; readonly lurd: string } | null;
}

export function fewestMoves(results: readonly Outcome[]): Outcome | undefined {
  return results.toSorted((a, b) => a.moves - b.moves || (a.pushes ?? 0) - (b.pushes ?? 0))[0];
}

export function standingOf({ games, results }: Slot): LevelStanding {
  const best = fewestMoves(results.filter(({ hinted }) => !hinted)) ?? fewestMoves(results);
  return {
    started: games.some(({ moves }) => moves !== ''),
    solved: best !== undefined,
    hinted: best?.hinted ?? false,
    best: best ? { moves: best.moves, pushes: best.pushes ?? 0, lurd: best.solution ?? '' } : null,
  };
}
