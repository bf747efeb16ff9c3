import {
  accessSync,
  closeSync,
  constants,
  fsync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { promisify } from 'node:util';
import stubborn from 'stubborn-fs';

/** On Windows a virus scanner or a reader may hold the old file for a moment. */
const rename = stubborn.retry.renameSync({ timeout: process.platform === 'win32' ? 500 : 0 });

/** A draft is named after its file and the process that writes it. */
export const DRAFT = /_(\d+)$/;

interface Options {
  /** Whether to wait until the disk has the draft, which guards against a power cut too. */
  readonly flushes?: boolean;
  /** Asked just before the rename. If it says no, nothing changes, and the answer is false. */
  isStillWanted?(): boolean;
}

/** Writes a draft and renames it, so that a crash or a full disk leaves the old text or the new. */
export async function replaceFile(path: string, text: string, options: Options = {}): Promise<boolean> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // A pipe or a device, such as /dev/stdout, has no old text and must stay what it is.
    writeFileSync(path, text);
    return true;
  }
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}_${process.pid}`;
  const file = openSync(draft, 'w', old?.mode);
  let isReplaced = false;
  try {
    try {
      writeFileSync(file, text);
      if (options.flushes !== false) await promisify(fsync)(file);
    } finally {
      closeSync(file);
    }
    if (options.isStillWanted?.() === false) return false;
    rename(draft, target);
    isReplaced = true;
    return true;
  } finally {
    if (!isReplaced) rmSync(draft, { force: true });
  }
}
