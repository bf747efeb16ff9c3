const MAX_NAME = 500;

/** Controls, line separators, overrides of the writing direction, and what XML can't hold. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

/** The text with a space for each character that a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNSAFE, ' ');
}

/** A title or an author: one printable line, or null where nothing is left. */
export function cleanName(text: string | null | undefined): string | null {
  return printable((text ?? '').trim().slice(0, MAX_NAME)).trim() || null;
}
