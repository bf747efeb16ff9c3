import type { SearchOptions } from '../../../search.ts';

export interface FifteenProgress {
  /** The shortest solution so far, as the tiles to slide. */
  readonly tiles: readonly number[];
  /** No solution has fewer moves than this. */
  readonly atLeast: number;
}

export type FifteenOptions = SearchOptions<FifteenProgress>;

/** A board that can be won always gets a solution; `optimal` says whether it is proved to be the shortest. */
export type FifteenAnswer =
  | { readonly status: 'solved'; readonly tiles: readonly number[]; readonly optimal: boolean }
  | { readonly status: 'unsolvable'; readonly reason: string }
  | { readonly status: 'invalid'; readonly reason: string };
