import { unwatchFile, watchFile } from 'node:fs';
import { printable } from '@gridwise/levels/frontend';
import { tell } from '../cli/output.ts';
import { Refusal } from '../cli/refusal.ts';

/**
 * Calls `onSave` after each change, and returns the function that stops it. It polls the path: a watcher of the file
 * itself goes deaf once an editor saves by renaming a new file over it.
 */
export function watchSaves(path: string, onSave: () => void): () => void {
  watchFile(path, { interval: 100 }, onSave);
  return () => unwatchFile(path, onSave);
}

/** Tries `load` now and after each save, until it succeeds. Meanwhile it tells what is wrong with the draft. */
export async function awaitPlayable<Value>(path: string, load: () => Promise<Value>): Promise<Value> {
  let onSave = (): void => {};
  const stop = watchSaves(path, () => onSave());
  try {
    for (;;) {
      const saved = new Promise<void>((resolve) => {
        onSave = resolve;
      });
      try {
        return await load();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        tell(`${error.message}\nWaiting for ${printable(path)} to be saved. Ctrl+C quits.`);
      }
      await saved;
    }
  } finally {
    stop();
  }
}
