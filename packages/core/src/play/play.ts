import type { Jobs } from '../jobs/client.ts';
import type { Progress } from '../progress/progress.ts';
import type { Command } from './commands.ts';
import type { View } from './view.ts';

/** What only a frontend can do. */
export type Request =
  | { readonly kind: 'quit' | 'help' | 'levels' }
  /** Ask for a Sokoban solution, and give it to `Play.enterMoves`. */
  | { readonly kind: 'paste' }
  /** Show or copy the share code, and in Sokoban the moves as LURD. */
  | { readonly kind: 'share'; readonly code: string; readonly lurd: string | null };

export interface Host {
  readonly jobs: Jobs;
  readonly progress: Progress;
  /** The page was reloaded, so a game that has just ended is shown again, where otherwise a new one would start. */
  readonly isReload?: boolean;
  request(request: Request): void;
}

/** A game as a frontend sees it: input goes in, views come out. Input is never lost or reordered, even while a level loads. */
export interface Play {
  view(): View;
  subscribe(listener: () => void): () => void;
  /**
   * A key, named as in the DOM's `KeyboardEvent.key`: `a`, `A`, ` `, `ArrowUp`, `Enter`, `Escape`, `Tab`, `Backspace`,
   * `Home`, `PageUp`. An arrow with Shift is `Shift+ArrowUp`. It says whether the key means anything here.
   */
  press(key: string): boolean;
  run(command: Command): void;
  /** A click or a tap on a cell. */
  point(cell: number): void;
  /** Scrubs the timeline. */
  seek(at: number): void;
  /** Plays plain LURD in Sokoban: from here if it is legal here, otherwise from the start. */
  enterMoves(lurd: string): void;
  /** Resolves once nothing that the player asked for is pending: a level loading, a hint. */
  settled(): Promise<void>;
  /** Saves now, as when a page is hidden. */
  flush(): Promise<void>;
  /** Saves, and stops all timers and searches. */
  close(): Promise<void>;
}
