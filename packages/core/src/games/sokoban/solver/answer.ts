import type { SearchOptions } from '../../../search.ts';

export interface SokobanProgress {
  /** Positions looked at so far. */
  readonly positions: number;
  /** The most boxes that any of them had in place. */
  readonly placed: number;
}

export interface SokobanOptions extends SearchOptions<SokobanProgress> {
  /** The memory budget in megabytes. */
  readonly memory?: number;
  /** Prove the least number of pushes, or of moves. */
  readonly optimal?: 'pushes' | 'moves';
  /** For searches side by side: this one is number `index`, from 0, of `count`, and takes its share of the strategies. */
  readonly lane?: { readonly index: number; readonly count: number };
}

/** `unsolvable` is proved. A search that runs out of time or memory, or is cancelled, `gave-up`. */
export type SokobanAnswer =
  | {
      readonly status: 'solved';
      /** LURD, with capitals for pushes. */
      readonly solution: string;
      readonly moves: number;
      readonly pushes: number;
      readonly optimal: boolean;
    }
  | { readonly status: 'unsolvable' }
  | { readonly status: 'gave-up' };
