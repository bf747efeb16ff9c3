import { count, DOCUMENT_LIMIT, exportProgress, importProgress, openProgress } from '@gridwise/core/frontend';
import { refuse } from '../cli/open-levels.ts';
import { readText } from '../cli/read-input.ts';
import { causeOf, Refusal } from '../cli/refusal.ts';
import { fileStore } from './file-store.ts';
import { replaceFile } from './replace-file.ts';

/** Shows on a terminal how far the work is, and leaves nothing behind. */
function showProgress(fraction: number): void {
  if (process.stderr.isTTY) process.stderr.write(fraction < 1 ? `\r${Math.round(fraction * 100)}%` : '\r    \r');
}

/** An export that leaves something out is written, and then reported as a failure. */
export async function exportCommand(file: string = '-'): Promise<void> {
  const { text, leftOut } = await exportProgress(await openProgress(fileStore()), { onProgress: showProgress });
  if (file === '-') process.stdout.write(text);
  else await replaceFile(file, text).catch((error) => refuse(file, `it can't be written: ${causeOf(error)}`));
  if (leftOut.length > 0) throw new Refusal(['The export is written, but without:', ...leftOut].join('\n  '));
}

export async function importCommand(file: string): Promise<void> {
  const progress = await openProgress(fileStore());
  const imported = await importProgress(progress, await readText(file, DOCUMENT_LIMIT), showProgress);
  if (!imported.ok) refuse(file, imported.error);
  console.log(imported.value.summary);
  const { length } = Object.keys(imported.value.belongings);
  if (length === 0) return;
  console.error(`Left out: ${count(length, 'item')} that only a browser keeps, such as drafts and opened files.`);
}
