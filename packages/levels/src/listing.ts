import { verifySolution } from '@gridwise/core';
import { estimateDifficulty, type LevelStanding } from '@gridwise/core/frontend';
import type { SokobanEntry } from './level-file.ts';
import { searchLevels } from './search.ts';

// What the level lists of both frontends show, and in which order.

export interface Listing {
  readonly query: string;
  readonly isUnsolvedOnly: boolean;
  readonly isByDifficulty: boolean;
}

export const WHOLE_LIST: Listing = { query: '', isUnsolvedOnly: false, isByDifficulty: false };

type Standings = readonly (LevelStanding | null)[];

const estimates = new WeakMap<SokobanEntry, { from: string | undefined; difficulty: number | null }>();

/** From 1 to 100, by the shortest solution that the file or the player has. Null where there is none. */
export function difficultyOf(entry: SokobanEntry, standing?: LevelStanding | null): number | null {
  const { level } = entry;
  const own = standing?.best?.fewestPushes.solution;
  const known = estimates.get(entry);
  if (known && known.from === own) return known.difficulty;
  const lists = [...entry.solutions.map(({ moves }) => moves), ...(own ? [own] : [])].sort(
    (a, b) => a.length - b.length,
  );
  let difficulty: number | null = null;
  for (const lurd of lists) {
    const verdict = level && verifySolution(level, lurd);
    if (!level || !verdict?.solved) continue;
    difficulty = estimateDifficulty(level, lurd.slice(0, verdict.moves));
    break;
  }
  estimates.set(entry, { from: own, difficulty });
  return difficulty;
}

/** Levels of unknown difficulty come last. */
export function listLevels(
  levels: readonly SokobanEntry[],
  listing: Listing,
  standings: Standings = [],
): SokobanEntry[] {
  const standingOf = ({ number }: SokobanEntry): LevelStanding | null | undefined => standings[number - 1];
  const found = searchLevels(levels, listing.query).filter(
    (entry) => !listing.isUnsolvedOnly || (entry.level && !standingOf(entry)?.solved),
  );
  const rank = (entry: SokobanEntry): number => difficultyOf(entry, standingOf(entry)) ?? 101;
  return listing.isByDifficulty ? found.sort((a, b) => rank(a) - rank(b)) : found;
}

/** "solved 12 of 50" */
export function solvedOf(standings: Standings): string {
  return `solved ${standings.filter((standing) => standing?.solved).length} of ${standings.length}`;
}

/** Whether a folder's list has this file. Hidden files, pictures, archives and programs are left out unread. */
export function isLevelFileName(name: string): boolean {
  return !/^\.|\.(?:png|jpe?g|gif|bmp|ico|webp|pdf|zip|rar|7z|gz|tgz|xz|jar|exe|dll|so|wav|mp[34]|ogg|ttf|docx?|xlsx?)$/i.test(
    name,
  );
}
