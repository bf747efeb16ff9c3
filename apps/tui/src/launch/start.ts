import { availableParallelism } from 'node:os';
import { createJobs, PLAY_THREADS } from '@gridwise/core/frontend';
import { spawnWorker } from '../spawn-worker.ts';
import { keyboard } from '../terminal/keyboard.ts';
import { interruption } from '../terminal/signals.ts';
import type { Frontend } from './frontend.ts';
import type { Launch } from './launch.ts';
import { savedProgress } from './progress.ts';

export interface StartFlags {
  readonly plain?: boolean;
  readonly theme?: string;
}

/** Plays `launch`, or shows the menu, until the player leaves. */
export async function start(launch: Launch | null, { plain, theme }: StartFlags): Promise<void> {
  const input = keyboard();
  const isPlain = plain || !input.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb';
  // Keys that are typed during start-up wait their turn, without an echo.
  if (!isPlain) input.setRawMode(true);
  const [progress, { open }] = await Promise.all([
    savedProgress(),
    isPlain ? import('../plain/plain.ts') : import('../screens/full-screen.tsx'),
  ]);
  const services = { progress, jobs: createJobs(spawnWorker, Math.min(PLAY_THREADS, availableParallelism())) };
  const interrupted = interruption();
  const frontend: Frontend = await open(launch, services, input, theme);
  try {
    process.exitCode = await Promise.race([frontend.done.then(() => 0), interrupted]);
  } finally {
    progress.isClosing = true;
    await frontend.close();
    await progress.flush();
    if (progress.saveStore.unsaved.length > 0) (await import('../saves/unsaved.ts')).reportUnsaved(progress);
    services.jobs.close();
    input.destroy();
  }
}
