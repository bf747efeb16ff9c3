import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { createJobs, openProgress } from '@gridwise/core/frontend';
import { fileStore } from '../saves/file-store.ts';
import { spawnWorker } from '../spawn-worker.ts';
import type { Frontend } from './frontend.ts';
import type { Launch } from './launch.ts';

export interface StartFlags {
  readonly plain?: boolean;
  readonly theme?: string;
}

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** Where a level came down a pipe to its end, the keys come from the terminal itself. */
function keyboard(): NodeJS.ReadStream {
  if (!process.stdin.readableEnded || !process.stdout.isTTY) return process.stdin;
  return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r'));
}

/** Resolves to the exit status. Until the process ends, no signal or fault cuts the last save short. */
function interruption(): Promise<number> {
  return new Promise((resolve, reject) => {
    for (const [signal, number] of Object.entries(SIGNALS)) process.on(signal, () => resolve(128 + number));
    process.removeAllListeners('uncaughtException').on('uncaughtException', (error: NodeJS.ErrnoException) => {
      // A closed pipe or window.
      if (error.code === 'EPIPE' || error.code === 'EIO') resolve(0);
      else reject(error);
    });
  });
}

/** Plays `launch`, or shows the menu, until the player leaves. */
export async function start(launch: Launch | null, { plain, theme }: StartFlags): Promise<void> {
  const input = keyboard();
  const isPlain = plain || !input.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
  // Keys that are typed during start-up wait their turn, without an echo.
  if (!isPlain) input.setRawMode(true);
  const [progress, { open }] = await Promise.all([
    openProgress(fileStore()),
    isPlain ? import('../plain/plain.ts') : import('../screens/full-screen.tsx'),
  ]);
  const services = { progress, jobs: createJobs(spawnWorker) };
  const interrupted = interruption();
  const frontend: Frontend = await open(launch, services, input, theme);
  try {
    process.exitCode = await Promise.race([frontend.done.then(() => 0), interrupted]);
  } finally {
    await frontend.close();
    await progress.flush();
    services.jobs.close();
    input.destroy();
  }
}
