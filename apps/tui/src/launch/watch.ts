import { unwatchFile, watchFile } from 'node:fs';

/**
 * Calls `onSave` after each change, and returns the function that stops it. It polls the path: a watcher of the file
 * itself goes deaf once an editor saves by renaming a new file over it.
 */
export function watchSaves(path: string, onSave: () => void): () => void {
  watchFile(path, { interval: 100 }, onSave);
  return () => unwatchFile(path, onSave);
}
