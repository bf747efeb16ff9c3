import type { Names } from '../boards.ts';
import { cleanName } from '../plain-text.ts';
import { type Key, noteKey } from './keys.ts';

/** What the text between two boards says about them. It is summed up line by line, so its length costs no memory. */
export interface Gap {
  /** The keys of the paragraphs before the last one. */
  readonly keys: Names;
  /** The keys of the last paragraph. */
  lastKeys: Names;
  collection: string | null;
  /** A `;` line directly under the board above. */
  label: string | null;
  /** The first line of the last paragraph, while nothing but keys has come after it. */
  heading: string | null;
  /** The lines of the last paragraph, and how many of them are keys. */
  lines: number;
  keyLines: number;
  /** Whether the last paragraph touches the board above, and whether a blank line has ended it. */
  touchesAbove: boolean;
  isEnded: boolean;
}

const QUOTED = /^['"‘“].*['"’”]$/;
/** Directly under a board, this is a note on it whatever the word. */
const ANY_KEY = /^[a-z][a-z -]{0,30}:/i;

function noNames(): Names {
  return { title: null, author: null };
}

export function openGap(touchesAbove: boolean): Gap {
  return {
    keys: noNames(),
    lastKeys: noNames(),
    collection: null,
    label: null,
    heading: null,
    lines: 0,
    keyLines: 0,
    touchesAbove,
    isEnded: false,
  };
}

/** Adds a line that is not blank. `text` is null for moves, which are no title. */
export function addLine(gap: Gap, text: string | null, key: Key | null, isComment: boolean): void {
  if (gap.isEnded) {
    gap.keys.title ??= gap.lastKeys.title;
    gap.keys.author ??= gap.lastKeys.author;
    gap.lastKeys = noNames();
    gap.lines = gap.keyLines = 0;
    gap.touchesAbove = gap.isEnded = false;
  }
  gap.lines++;
  if (key) {
    noteKey(gap.lastKeys, key);
    if (key.name === 'collection') gap.collection ??= cleanName(key.value);
    if (gap.lines === 1) gap.heading = null;
    gap.keyLines++;
  } else if (gap.lines === 1) {
    const isNote = gap.touchesAbove && !isComment && ANY_KEY.test(text ?? '');
    gap.heading = isNote ? null : text;
    if (gap.touchesAbove && isComment) gap.label = text;
  } else if (gap.lines === 2 && gap.heading !== null && text !== null && QUOTED.test(text)) {
    // A number, and a quoted name under it.
    gap.heading += ` ${text}`;
    if (gap.touchesAbove && gap.label !== null) gap.label = gap.heading;
  } else gap.heading = null;
}

function belongsBelow(gap: Gap): boolean {
  return !gap.isEnded && !gap.touchesAbove;
}

function keysAbove(gap: Gap): Names {
  if (belongsBelow(gap)) return gap.keys;
  return { title: gap.keys.title ?? gap.lastKeys.title, author: gap.keys.author ?? gap.lastKeys.author };
}

function titleLine(gap: Gap): string | null {
  return gap.keyLines === 0 || belongsBelow(gap) ? gap.heading : null;
}

/** The names of the collection and of each board, from the gaps before, between and after the boards. */
export function assignNames(gaps: readonly Gap[]): { collection: Names; boards: Names[] } {
  const above = gaps.slice(0, -1);
  const labels = gaps.filter((gap) => gap.label !== null).length;
  const hasLabels = labels >= above.filter((gap) => titleLine(gap) !== null).length;
  const boards = above.map((before, index): Names => {
    const after = gaps[index + 1];
    const below = keysAbove(after);
    const touching = belongsBelow(before) ? before.lastKeys : noNames();
    const isLabel = hasLabels && before.touchesAbove && before.label !== null;
    const line = (hasLabels ? after.label : null) ?? (isLabel ? null : titleLine(before));
    return { title: below.title ?? touching.title ?? cleanName(line), author: below.author ?? touching.author };
  });
  const { title, author } = keysAbove(gaps[0]);
  return { collection: { title: gaps[0].collection ?? title, author }, boards };
}
