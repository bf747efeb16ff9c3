import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import type { LevelFile } from './level-file.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { error, refused } from './problem.ts';
import { readLevels } from './read.ts';

// The detector is large and slow to start, so import this module only once there is a file to open.

/** UTF-8, UTF-16 with a byte order mark, or windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: MAX_FILE_BYTES });
  return legacyHookDecode(bytes, encoding ?? undefined);
}

export function readLevelBytes(bytes: Uint8Array): LevelFile {
  return bytes.length > MAX_FILE_BYTES ? refused(error(TOO_LARGE)) : readLevels(decodeText(bytes));
}
