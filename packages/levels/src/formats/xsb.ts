import type { Names } from '../boards.ts';
import type { SokobanEntry } from '../level-file.ts';
import { cleanName } from '../plain-text.ts';
import { writeRows } from './board-lines.ts';
import { readKey, uncomment, writeKey } from './keys.ts';

// XSB and .sok are read alike, by sokoban-text.ts.

export function writeBoard({ rows, title, author }: SokobanEntry): string[] {
  return [...writeRows(rows), ...writeKey('Title', title), ...writeKey('Author', author)];
}

/** Some programs take the title from a comment above the board and others from the key below, so it stands twice. */
export function writeXsb({ title, author }: Names, levels: readonly SokobanEntry[]): string[][] {
  const label = (name: string | null): string[] => (name && !readKey(uncomment(name)) ? [`; ${name}`] : []);
  // Above a board that has no title, `Title:` would be read as the board's.
  const head = [...writeKey(levels[0].title ? 'Title' : 'Collection', title), ...writeKey('Author', author)];
  return [head, ...levels.map((level) => [...label(cleanName(level.title)), ...writeBoard(level)])];
}
