import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { addLevel, type Board, checkBoards } from '../boards.ts';
import type { LevelFile, Problem, SokobanEntry } from '../level-file.ts';
import { TOO_WIDE } from '../limits.ts';
import { cleanName } from '../plain-text.ts';
import { error } from '../problem.ts';
import { isSkipped, type Source } from '../source.ts';
import { readKey, uncomment } from './keys.ts';

/** The XSB character of each digit. 2 and 6 mean nothing. */
const MARKS = ' #?.$@?*+';

/** A comment, digits with their separators, a word, or a sign that ends a row or a map. */
const TOKEN = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*|\d[\d, \t]*|[\p{L}_.:=][\p{L}\d_.:=, \t-]*|[}\])]|\n[ \t]*(?=\n)/gu;
const ROW = /\d[\d, \t]*/y;

interface FoundMap {
  readonly start: number;
  /** Where each row starts. It stops one past the limit. */
  readonly rows: number[];
  hasWall: boolean;
  hasPiece: boolean;
}

/** Rows are runs of three digits or more. Words, a second closing bracket or a blank line end a map. */
function findMaps(source: Source): FoundMap[] {
  const maps: FoundMap[] = [];
  let map: FoundMap | null = null;
  let closed = 0;
  const endMap = (): void => {
    if (map && map.rows.length >= 3 && map.hasWall && map.hasPiece) addLevel(source, maps, map);
    map = null;
  };
  for (const { 0: token, index } of source.text.matchAll(TOKEN)) {
    const first = token[0];
    if (first === '/' || first === '#') continue;
    if ('}])'.includes(first)) {
      if (++closed > 1) endMap();
    } else if (first === '\n') {
      if (closed === 0) endMap();
    } else if (/^\d[, \t]*\d[, \t]*\d/.test(token)) {
      map ??= { start: index, rows: [], hasWall: false, hasPiece: false };
      if (map.rows.length <= MAX_SIDE) map.rows.push(index);
      map.hasWall ||= token.includes('1');
      map.hasPiece ||= /[34578]/.test(token);
      closed = 0;
    } else endMap();
  }
  endMap();
  return maps;
}

/** The cells of a row, each with its offset: single digits, or numbers where the row has separators. */
function cellsAt(text: string, start: number): { number: string; offset: number }[] {
  ROW.lastIndex = start;
  const row = ROW.exec(text)?.[0] ?? '';
  const cells = [];
  for (const { 0: number, index } of row.matchAll(/^\d+[, \t]+\d/.test(row) ? /\d+/g : /\d/g)) {
    if (cells.push({ number, offset: start + index }) > MAX_SIDE) break;
  }
  return cells;
}

/** The line above rows of digits, unless it is code. */
function titleAbove(text: string, start: number): string | null {
  const lines = text.slice(Math.max(0, start - 1000), start).split('\n');
  if (lines.pop()?.trim()) return null;
  const line = uncomment(lines.findLast((each) => each.trim() !== '' && !isSkipped(each)) ?? '');
  const key = readKey(line);
  if (key) return key.name === 'title' ? cleanName(key.value) : null;
  return /\p{L}/u.test(line) && !/[[\]{}=]|\/[/*]|\*\//.test(line) ? cleanName(line) : null;
}

function unpack(source: Source, { start, rows: starts }: FoundMap): Board {
  let fault: Problem | undefined;
  const toMark = ({ number, offset }: { number: string; offset: number }): string => {
    const mark = MARKS[Number(number)] ?? '?';
    if (mark === '?') fault ??= error(`${quote(number)} is not one of 0, 1, 3, 4, 5, 7 and 8`, source.at(offset));
    return mark;
  };
  const isTall = starts.length > MAX_SIDE;
  const rows = isTall ? [] : starts.map((row) => cellsAt(source.text, row).map(toMark).join(''));
  return {
    title: titleAbove(source.text, start),
    author: null,
    start,
    rows,
    fault: isTall ? error(TOO_WIDE, source.at(starts[MAX_SIDE])) : fault,
    offsetOf: (row, column) => cellsAt(source.text, starts[row])[column]?.offset ?? starts[row],
  };
}

/** Reads arrays as C and its kin write them, and rows of digits. Null where the text has neither. */
export function readNumeric(source: Source): LevelFile | null {
  const maps = source.text.includes('1') ? findMaps(source) : [];
  if (maps.length === 0) return null;
  return checkBoards(source, maps, (map) => unpack(source, map), { title: null, author: null });
}

export function writeNumeric(levels: readonly SokobanEntry[]): string[][] {
  return levels.map(({ rows, width }) =>
    rows.map((row) => Array.from(row.padEnd(width), (mark) => MARKS.indexOf(mark)).join(' ')),
  );
}
