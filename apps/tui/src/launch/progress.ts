import { openProgress, type Progress } from '@gridwise/core/frontend';
import { fileStore } from '../saves/file-store.ts';

let opened: Promise<Progress> | undefined;

/** The player's progress, which is read once in a run. */
export function savedProgress(): Promise<Progress> {
  opened ??= openProgress(fileStore());
  return opened;
}
