import { printable } from '@gridwise/levels/frontend';
import stringWidth from 'string-width';
import { CHOSEN, styled } from '../terminal/style.ts';

/** The text of a one-line field after a key, or null where the key doesn't edit. */
export function edit(text: string, key: string): string | null {
  if (key === 'Backspace') return text.replace(/.$/su, '');
  if (key === 'Ctrl+u') return '';
  return /^.$/su.test(key) ? text + key : null;
}

/** The end of the text, and a cursor. */
export function fieldRow(text: string, width: number): string {
  const shown = [...printable(text)].slice(-width);
  while (shown.length > 0 && stringWidth(shown.join('')) >= width) shown.shift();
  return shown.join('') + styled(' ', CHOSEN);
}
