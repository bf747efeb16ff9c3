import type { Result } from '../result.ts';
import type { Binding } from './bindings.ts';
import type { Host } from './play.ts';
import type { View } from './view.ts';

/** The parts of a view that depend on what is being played. The shell adds the legend and the warning. */
export type StageView = Omit<View, 'controls' | 'warning'>;

/** One thing on screen: a level in play, a replay, or the wait for a generated level. */
export interface Stage {
  view(): StageView;
  bindings(): Binding[];
  /** Gets each key before the bindings do, and says whether it took it. */
  type?(key: string): boolean;
  point?(cell: number): void;
  seek?(at: number): void;
  enterMoves?(lurd: string): void;
  /** Input waits until this stage has made way for the next. */
  readonly isPending?: boolean;
  flush?(): Promise<void>;
  close(): Promise<void>;
}

/** What a stage may ask of the shell around it. */
export interface Room extends Host {
  readonly isReload: boolean;
  /** The view has changed. */
  changed(): void;
  /** Input waits until `work` is done. */
  hold(work: () => Promise<void>): void;
  /** Closes the stage and shows the one that `load` makes. */
  go(load: () => Promise<Result<Stage>>): void;
}
