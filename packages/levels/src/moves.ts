import type { Result } from '@gridwise/core';
import { fail, ok, quote } from '@gridwise/core/frontend';
import { MAX_FILE_BYTES, TOO_DEEP } from './limits.ts';
import { replaceEach } from './plain-text.ts';
import { expand, measure } from './run-length.ts';

export const TOO_MANY_MOVES = 'with its run lengths expanded, the move list is over the limit of 16 MB';

/** Moves in one piece, without white space or the `*` that marks the current place in a saved game. */
export function joinMoves(text: string): string {
  return replaceEach(text, /[\s*]+/, '');
}

/** LURD as people paste it, with run length, spaces and line breaks, to plain LURD. */
export function readMoves(text: string): Result<string> {
  const stray = /[^lurd\d()\s*]/iu.exec(text);
  if (stray) return fail(`character ${stray.index + 1} (${quote(stray[0])}) is not one of l, u, r and d`);
  const joined = joinMoves(text);
  const extent = measure(joined);
  if ('fault' in extent) {
    const near = quote(joined.slice(Math.max(0, extent.index - 9), extent.index + 1));
    return fail(extent.fault === 'deep' ? TOO_DEEP : `a count or a bracket is out of place, at the end of ${near}`);
  }
  return extent.length > MAX_FILE_BYTES ? fail(TOO_MANY_MOVES) : ok(expand(joined));
}
