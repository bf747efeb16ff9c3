import type { BestSolution, Records } from '@gridwise/core/frontend';
import type { LevelFile, SavedMoves, SokobanEntry } from './level-file.ts';

type Collection = Pick<LevelFile, 'notes'> & {
  readonly title?: string | null;
  readonly author?: string | null;
  readonly levels: readonly SokobanEntry[];
};

function listsOf({ fewestMoves, fewestPushes }: Records<BestSolution>): SavedMoves[] {
  const list = ({ solution, moves, pushes, source, name, notes }: BestSolution, kind: string): SavedMoves => ({
    name: name ?? `${kind} ${moves}/${pushes}${source === 'played' || source === 'imported' ? '' : ` (${source})`}`,
    moves: solution,
    ...(notes ? { notes } : null),
  });
  if (fewestMoves === fewestPushes) return [list(fewestMoves, 'Solution')];
  return [list(fewestMoves, 'Solution/Moves'), list(fewestPushes, 'Solution/Pushes')];
}

/** The collection with the player's best solutions in place of its own move lists, which may be someone else's. */
export function withSolutions(
  { title = null, author = null, notes, levels }: Collection,
  bests: readonly (Records<BestSolution> | null)[],
): LevelFile {
  const solved = levels.map((entry, at) => ({
    ...entry,
    solutions: bests[at] ? listsOf(bests[at]) : [],
    otherLists: [],
  }));
  return { kind: 'sokoban', title, author, notes, problems: [], levels: solved };
}
