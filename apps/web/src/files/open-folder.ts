import { isLevelFileName, MAX_FILE_BYTES } from '@gridwise/levels/frontend';
import { tell } from '../app/Dialog.tsx';
import { address, go } from '../app/route.ts';
import { createSignal } from '../app/signal.ts';
import { shelve } from './shelf.ts';

const MAX_FILES = 5000;

/** The files of a folder that wait to be read, and how many of them had no levels. */
export interface Reading {
  readonly folder: string;
  readonly waiting: readonly string[];
  readonly skipped: number;
}

export const reading = createSignal<Reading | null>(null);

export const byName = new Intl.Collator('en', { numeric: true }).compare;

let latest: unknown;

/** Shows a folder's list at once, and then puts its files on the shelf one by one. */
export async function openFolder(folder: string, all: readonly File[]): Promise<void> {
  const files = all.filter(
    ({ name, webkitRelativePath }) => isLevelFileName(name) && !webkitRelativePath.includes('/.'),
  );
  if (files.length === 0) return tell("That can't be opened", `${folder} has no level files.`);
  if (files.length > MAX_FILES) return tell("That can't be opened", `${folder} is over the limit of 5,000 files.`);
  const names = files.sort((a, b) => byName(a.name, b.name)).map(({ name }) => name);
  latest = files;
  reading.set({ folder, waiting: names, skipped: 0 });
  go(address('shelf', { folder }));
  const { decodeText } = await import('@gridwise/levels/bytes');
  const { readLevels } = await import('./readers.ts');
  let skipped = 0;
  for (const [at, source] of files.entries()) {
    const bytes = source.size > MAX_FILE_BYTES ? null : await source.arrayBuffer().catch(() => null);
    const text = bytes ? decodeText(new Uint8Array(bytes)) : '';
    const file = readLevels(text);
    if (file.kind === null) skipped++;
    else await shelve(source.name, text, file, folder);
    if (latest === files) reading.set({ folder, waiting: names.slice(at + 1), skipped });
  }
}

/** Adds the files in a dropped folder and in the folders inside it, until they are past the limit. */
async function collect(folder: FileSystemDirectoryEntry, files: File[]): Promise<void> {
  const reader = folder.createReader();
  while (files.length <= MAX_FILES) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    for (const entry of entries.filter(({ name }) => isLevelFileName(name))) {
      if (entry.isDirectory) await collect(entry as FileSystemDirectoryEntry, files);
      else files.push(await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)));
    }
  }
}

export async function openDroppedFolder(folder: FileSystemDirectoryEntry): Promise<void> {
  const files: File[] = [];
  await collect(folder, files);
  return openFolder(folder.name, files);
}
