export { cleanName } from '@gridwise/core/frontend';

const PIECE = 1 << 16;

/** Controls, line separators, overrides of the writing direction, and what XML can't hold. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

/** The text with a space for each character that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNSAFE, ' ');
}

/** Like `replaceAll`, which takes some 30 bytes a match and so runs out of memory on millions of them. */
export function replaceEach(text: string, pattern: string | RegExp, replacement: string): string {
  if (typeof pattern === 'string' ? !text.includes(pattern) : !pattern.test(text)) return text;
  const pieces: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE + (text.startsWith('\r\n', start + PIECE - 1) ? 1 : 0);
    pieces.push(text.slice(start, end).split(pattern).join(replacement));
  }
  return pieces.join('');
}
