import { type Slot, slotSchema } from '../../progress/format.ts';
import type { Progress } from '../../progress/progress.ts';
import { EMPTY_SLOT } from '../../progress/slot.ts';
import type { SokobanLevel } from './level.ts';
import { levelSlotName, type SokobanOutcome } from './saves.ts';

/** How far the player has got with a Sokoban level. */
export interface LevelStanding {
  readonly started: boolean;
  readonly solved: boolean;
  /** Solved, but only with hints. */
  readonly hinted: boolean;
  /** The solution of fewest moves. One with hints counts only while there is none without. */
  readonly best: { readonly moves: number; readonly pushes: number; readonly lurd: string } | null;
}

export function fewestMoves(results: readonly SokobanOutcome[]): SokobanOutcome | undefined {
  return results.toSorted((a, b) => a.moves - b.moves || (a.pushes ?? 0) - (b.pushes ?? 0))[0];
}

function standingOf({ games, results }: Slot): LevelStanding {
  const best = fewestMoves(results.filter(({ hinted }) => !hinted)) ?? fewestMoves(results);
  return {
    started: games.some(({ moves }) => moves !== ''),
    solved: best !== undefined,
    hinted: best?.hinted ?? false,
    best: best ? { moves: best.moves, pushes: best.pushes ?? 0, lurd: best.solution ?? '' } : null,
  };
}

/** Null for a broken level. Only the levels that have a save are read. */
export async function standings(
  { saveStore }: Progress,
  levels: readonly (SokobanLevel | null)[],
): Promise<(LevelStanding | null)[]> {
  const saved = new Set((await saveStore.names()).filter((name) => name.startsWith('sokoban-')));
  const names = levels.map((level) => (level && saved.size > 0 ? levelSlotName(level) : ''));
  const wanted = names.filter((name) => saved.has(name));
  const slots = await saveStore.inspect(wanted, slotSchema);
  const found = new Map(slots.map((slot, at) => [wanted[at], standingOf((slot.ok && slot.value) || EMPTY_SLOT)]));
  const untouched = standingOf(EMPTY_SLOT);
  return levels.map((level, at) => level && (found.get(names[at]) ?? untouched));
}
