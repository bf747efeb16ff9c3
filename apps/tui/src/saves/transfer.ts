import { DOCUMENT_LIMIT, openProgress } from '@gridwise/core/frontend';
import { refuse } from '../cli/open-levels.ts';
import { readText } from '../cli/read-input.ts';
import { causeOf } from '../cli/refusal.ts';
import { fileStore } from './file-store.ts';
import { replaceFile } from './replace-file.ts';

export async function exportProgress(file: string = '-'): Promise<void> {
  const progress = await openProgress(fileStore());
  const text = await progress.exportAll();
  if (progress.warning) console.error(progress.warning);
  if (file === '-') process.stdout.write(text);
  else await replaceFile(file, text).catch((error) => refuse(file, `it can't be written: ${causeOf(error)}`));
}

/** Resolves to a summary of what came in. */
export async function importProgress(file: string): Promise<string> {
  const progress = await openProgress(fileStore());
  const summary = await progress.importAll(await readText(file, DOCUMENT_LIMIT));
  if (!summary.ok) refuse(file, summary.error);
  await progress.flush();
  return summary.value;
}
