import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@gridwise/core/frontend';
import envPaths from 'env-paths';

/** The least that proper-lockfile allows. A lock that a killed process left is taken over at this age. */
const STALE_MS = 2000;
const LOCK_WAIT_MS = 10_000;
const NAME = /^[a-z\d.-]+$/;

function homeFolder(): string {
  return process.env.GRIDWISE_HOME || envPaths('gridwise', { suffix: '' }).data;
}

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return value;
    throw error;
  };
}

/** The library's own retries would also wait out a full disk or a read-only folder. */
async function whileLocked(path: string, work: () => Promise<void>): Promise<void> {
  const { lock } = await import('proper-lockfile');
  const options = { realpath: false, stale: STALE_MS, lockfilePath: `${path}_lock`, onCompromised: (): void => {} };
  for (let waited = 0; ; waited += 20) {
    const release = await lock(path, options).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED' || waited > LOCK_WAIT_MS) throw error;
    });
    if (release) return work().finally(() => release().catch(() => {}));
    await sleep(20);
  }
}

/** Leaves the old text or the new, whatever happens. */
async function replaceFile(path: string, text: string): Promise<void> {
  const { writeFile } = await import('atomically');
  let draft = '';
  const tmpCreate = (target: string): string => {
    draft = `${target}_${process.pid}`;
    return draft;
  };
  try {
    // Given a string, atomically takes a short write on a full disk for a whole one; a stream reports it. Its purge
    // would delete the draft at a signal, while the last save is still under way.
    await writeFile(path, Readable.from(text), { tmpCreate, tmpPurge: false, timeout: 500 });
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}

/** A file for each name. Locks and drafts have `_` in their names, which no stored text has. Reading never waits. */
export function fileStore(folder: string = homeFolder()): Store {
  // Past a file size limit the write fails like any other, where the libraries' exit hooks would end the game.
  process.on('SIGXFSZ', () => {});
  const read = (name: string): Promise<string | undefined> =>
    readFile(join(folder, name), 'utf8').catch(ifMissing(undefined));
  return {
    read,
    async update(name, change) {
      await mkdir(folder, { recursive: true });
      await whileLocked(join(folder, name), async () => {
        const text = change(await read(name));
        if (text !== undefined) await replaceFile(join(folder, name), text);
      });
    },
    setAside: (name, aside) =>
      whileLocked(join(folder, name), () =>
        rename(join(folder, name), join(folder, aside)).catch(ifMissing(undefined)),
      ),
    names: async () => (await readdir(folder).catch(ifMissing([]))).filter((name) => NAME.test(name)),
  };
}
