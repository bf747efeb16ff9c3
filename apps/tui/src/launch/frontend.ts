import type { Jobs, Progress } from '@gridwise/core/frontend';

export interface Services {
  readonly jobs: Jobs;
  readonly progress: Progress;
}

/** The full-screen game or the plain one. */
export interface Frontend {
  /** Resolves when the player leaves, and rejects at a fault. */
  readonly done: Promise<void>;
  /** Gives the terminal back, prints the totals and saves. */
  close(): Promise<void>;
}
