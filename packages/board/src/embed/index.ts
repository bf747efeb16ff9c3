import type { Result } from '@gridwise/core';
import { createJobs, fail, type Jobs, ok, openPlay, openProgress, type Play } from '@gridwise/core/frontend';
import { attach } from './attach.ts';
import { showRefusal } from './frame.ts';
import type { BoardOptions, Standing } from './options.ts';
import { spawnWorker } from './spawn-worker.ts';
import { startOf } from './start.ts';
import { boardStore } from './store.ts';

export type { BoardOptions, Standing };

export interface MountedBoard {
  /** Resolves when the board can be played, or to why it can't. The board then shows that reason. */
  readonly ready: Promise<Result<Standing>>;
  /** Does what a key or a button would, such as `left`, `undo`, `hint` or `restart`. It waits for `ready`. */
  run(command: string): void;
  /** Gives the board the keyboard. */
  focus(): void;
  /** Removes the board, and ends its timers and its worker. */
  destroy(): void;
}

function standingOf(play: Play): Standing {
  const { status, counts } = play.view();
  return { status, counters: counts };
}

/** A solution or a review on the board is not the visitor's play, so it is not reported. */
function report(play: Play, options: BoardOptions, signal: AbortSignal): void {
  let told = standingOf(play);
  const stop = play.subscribe(() => {
    const [before, now] = [told, standingOf(play)];
    if (play.view().playback || JSON.stringify(now) === JSON.stringify(before)) return;
    told = now;
    // Afterwards, so that a callback may run a command, destroy the board or throw.
    queueMicrotask(() => signal.aborted || options.onChange?.(now));
    if (before.status === 'playing' && now.status !== 'playing') {
      queueMicrotask(() => signal.aborted || options.onFinish?.(now));
    }
  });
  signal.addEventListener('abort', stop);
}

async function openGame(options: BoardOptions, jobs: Jobs): Promise<Result<Play>> {
  const start = await startOf(options);
  if (!start.ok) return start;
  const progress = await openProgress(boardStore(options.storage));
  const inputStyle = matchMedia('(pointer: coarse)').matches ? 'buttons' : 'keys';
  // Help, options and the list of levels are screens of the full app, which a board alone doesn't have.
  return openPlay(start.value, { jobs, progress, inputStyle, lacksLists: true, request: () => {} });
}

/** Adds a playable board to `element`. It takes keys only while it has the focus, and shares no styles with the page. */
export function mount(element: Element, options: BoardOptions): MountedBoard {
  const host = element.appendChild(document.createElement('gridwise-board'));
  const life = new AbortController();
  const { signal } = life;
  const jobs = createJobs(spawnWorker);
  const opened = openGame(options, jobs).catch((error: Error) => fail(error.message));
  let surface: HTMLElement | undefined;

  const ready = opened.then((game) => {
    if (signal.aborted) return fail('the board was destroyed');
    if (!game.ok) {
      showRefusal(host, game.error);
      return game;
    }
    surface = attach(host, game.value, options, signal);
    report(game.value, options, signal);
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, () => game.value.flush(), { signal });
    return ok(standingOf(game.value));
  });

  return {
    ready,
    run: (command) => void ready.then(() => opened).then((game) => game.ok && game.value.run(command)),
    focus: () => void ready.then(() => surface?.focus()),
    destroy() {
      life.abort();
      host.remove();
      void opened.then((game) => (game.ok ? game.value.close() : undefined)).then(jobs.close);
    },
  };
}
