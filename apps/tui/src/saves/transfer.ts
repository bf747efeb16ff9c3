import { writeFile } from 'node:fs/promises';
import { openProgress, type Progress } from '@gridwise/core/frontend';
import { readText } from '../cli/read-input.ts';
import { Refusal } from '../cli/refusal.ts';
import { fileStore } from './file-store.ts';

export async function exportProgress(file: string = '-'): Promise<void> {
  const progress = await openProgress(fileStore());
  const text = await progress.exportAll();
  if (progress.warning) console.error(progress.warning);
  if (file === '-') console.log(text);
  else await writeFile(file, `${text}\n`);
}

/** Resolves to a summary of what came in. */
export async function importProgress(file: string, into?: Progress): Promise<string> {
  const progress = into ?? (await openProgress(fileStore()));
  const summary = await progress.importAll(await readText(file));
  if (!summary.ok) throw new Refusal(`${file}: ${summary.error}`);
  await progress.flush();
  return summary.value;
}
