import type { SearchOptions } from '../../../search.ts';

/** The two counts that a solution is judged by. Every push is a move too. */
export type Measure = 'pushes' | 'moves';

export interface Totals {
  readonly moves: number;
  readonly pushes: number;
}

export interface SokobanSolution extends Totals {
  /** LURD, with capitals for pushes. */
  readonly solution: string;
}

/** For searches side by side: this one is number `index`, from 0, of `count`, and makes attempts of its own. */
export interface Lane {
  readonly index: number;
  readonly count: number;
}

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
  readonly optimal?: Measure;
  /** Answer as soon as there is a solution, without the moment that the optimiser otherwise gets. */
  readonly quick?: boolean;
  readonly lane?: Lane;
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

export interface OptimiseOptions extends SearchOptions<SokobanSolution> {
  /** The count to bring down. The other one breaks ties. The default is `pushes`. */
  readonly for?: Measure;
  /** The memory budget in megabytes. */
  readonly memory?: number;
  readonly lane?: Lane;
}

/** A solution that is never worse than the one given, or the reason why the one given does not solve the level. */
export type OptimiseAnswer =
  | (SokobanSolution & { readonly status: 'solved'; readonly optimal: boolean; readonly before: Totals })
  | { readonly status: 'invalid'; readonly reason: string };
