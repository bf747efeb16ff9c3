import { type Progress, standingsReader } from '@gridwise/core/frontend';
import { readLevelFile } from '../cli/read-input.ts';
import { listFolder, summarise } from '../launch/folder.ts';
import { fileLaunch, folderLaunch, type Launch } from '../launch/launch.ts';

/** Resolves to the next line, or to null when the player quits or the input ends. */
export type Ask = (prompt: string) => Promise<string | null>;

/** Lists a folder and asks for one of its collections. Any other launch stays as it is. */
export async function chooseFromFolder(launch: Launch | null, progress: Progress, ask: Ask): Promise<Launch | null> {
  if (!launch?.isFolder || !launch.path) return launch;
  const entries = listFolder(launch.path);
  const reader = await standingsReader(progress);
  for (const [at, entry] of entries.entries())
    console.log(`${at + 1}. ${entry.name}: ${await summarise(entry, reader)}`);
  for (;;) {
    const line = await ask(`Collection (1 to ${entries.length}; q to quit): `);
    if (line === null) return null;
    const { path } = entries.find(({ name }, at) => line === name || line === String(at + 1)) ?? {};
    if (!path) continue;
    const { options } = launch.start;
    return chooseFromFolder(
      folderLaunch(path, options) ?? fileLaunch(path, await readLevelFile(path), options),
      progress,
      ask,
    );
  }
}
