import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import type { ReadOptions } from './legend.ts';
import type { LevelFile } from './level-file.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { error, refused } from './problem.ts';
import { readLevels } from './read.ts';

// The detector is large and slow to start, so import this module only once there is a file to open.

/** The detector is this sure of UTF-8 and of a declaration. Its guesses from a few titles score about 0.01. */
const SURE = 0.8;
/** Its guesses of these hold even so, because western text hardly ever spells their pairs of bytes. */
const DISTINCT = ['gb18030', 'big5', 'shift_jis', 'euc-jp'];
/** The first three would claim plain ASCII. The decoder knows the other two as Shift_JIS and EUC-KR. */
const EXCLUDED = ['hz', 'utf-7', 'iso2022_kr', 'cp932', 'cp949'];

/** UTF-8, UTF-16 with a byte order mark, the encoding that the file declares, Chinese or Japanese, or else windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding, confidence } = chardet.detect(bytes, { excludeEncodings: EXCLUDED, maxBytes: MAX_FILE_BYTES });
  const name = normalizeEncoding(encoding ?? 'utf-8') ?? '';
  return legacyHookDecode(bytes, name && (confidence >= SURE || DISTINCT.includes(name)) ? name : 'windows-1252');
}

export function readLevelBytes(bytes: Uint8Array, options?: ReadOptions): LevelFile {
  return bytes.length > MAX_FILE_BYTES ? refused(error(TOO_LARGE)) : readLevels(decodeText(bytes), options);
}
