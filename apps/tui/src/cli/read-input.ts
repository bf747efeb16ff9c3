import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { describeProblem, type LevelFile, MAX_FILE_BYTES, type Problem, readLevels, TOO_LARGE } from '@gridwise/levels';
import { Refusal } from './refusal.ts';

/** A file that could not be read at all. */
export class Unreadable extends Refusal {
  readonly problem: Problem;

  constructor(path: string, message: string) {
    const problem: Problem = { severity: 'error', line: null, column: null, message };
    super(describeProblem(path, problem));
    this.problem = problem;
  }
}

function cause({ code, errno, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'this is a folder, not a file';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Stops at the limit, so that endless input ends too. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new Unreadable(path, cause(error as NodeJS.ErrnoException));
  }
  if (length > MAX_FILE_BYTES) throw new Unreadable(path, TOO_LARGE);
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  const bytes = await readBytes(path);
  const { decodeText } = await import('@gridwise/levels/bytes');
  return decodeText(bytes);
}

/** Refuses only what can't be read. What is wrong with the content is in the file's problems. */
export async function readLevelFile(path: string): Promise<LevelFile> {
  return readLevels(await readText(path));
}
