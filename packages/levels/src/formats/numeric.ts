import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { addLevel, type Board, checkBoards } from '../boards.ts';
import type { LevelFile, Problem, SokobanEntry } from '../level-file.ts';
import { HOPELESS_LINES, TOO_WIDE } from '../limits.ts';
import { cleanName } from '../plain-text.ts';
import { Abort, error } from '../problem.ts';
import { isSkipped, type Source } from '../source.ts';
import { readKey, uncomment } from './keys.ts';

/** The XSB character of each digit. 2 and 6 mean nothing. */
const MARKS = ' #?.$@?*+';

/** One number a line as in indented JSON, quoted numbers as from a spreadsheet, or digits on one line. */
const ROW = /\d,\n[\d,\s]*|\d","[\d",]*|-?\d[-\d,; \t]*/y;
const MAX_TITLE = 200;
const WORD = /[a-z\u00c0-\uffff_.:=][\w\u00c0-\uffff.:=, \t-]*/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*/;
const TOKEN = new RegExp(`${COMMENT.source}|${ROW.source}|${WORD.source}|[}\\])]|\\n\\s*\\n`, 'gi');

interface FoundMap {
  readonly start: number;
  /** Where each row starts. */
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
    } else if (/^-?\d\D*\d\D*\d/.test(token) && !/\p{L}/u.test(source.text[index + token.length] ?? '')) {
      map ??= { start: index, rows: [], hasWall: false, hasPiece: false };
      if (map.rows.push(index) > HOPELESS_LINES) throw new Abort(TOO_WIDE, source.at(map.start));
      map.hasWall ||= token.includes('1');
      map.hasPiece ||= /[34578]/.test(token);
      closed = 0;
    } else endMap();
  }
  endMap();
  return maps;
}

/** Single digits, or numbers where the row has separators. It stops just past the limit. */
function cellsAt(text: string, start: number): string[] {
  ROW.lastIndex = start;
  const row = ROW.exec(text)?.[0] ?? '';
  const numbers = row.split(/[^-\d]+/, MAX_SIDE + 1).filter(Boolean);
  return numbers.length > 1 ? numbers : numbers[0].split('', MAX_SIDE + 1);
}

function offsetOfCell(text: string, start: number, column: number): number {
  const cells = cellsAt(text, start);
  const after = cells.slice(0, column).reduce((offset, cell) => text.indexOf(cell, offset) + cell.length, start);
  return column < cells.length ? text.indexOf(cells[column], after) : after;
}

/** The line above rows of digits, unless it is code. */
function titleAbove(text: string, start: number): string | null {
  const lines = text.slice(Math.max(0, start - MAX_TITLE), start).split('\n');
  if (lines.pop()?.trim()) return null;
  const line = uncomment(lines.findLast((each) => each.trim() !== '' && !isSkipped(each)) ?? '');
  const key = readKey(line);
  if (key) return key.name === 'title' ? cleanName(key.value) : null;
  return /\p{L}/u.test(line) && !/[[\]{}=]|\/[/*]|\*\//.test(line) ? cleanName(line) : null;
}

function unpack(source: Source, { start, rows: starts }: FoundMap): Board {
  const { text } = source;
  const offsetOf = (row: number, column: number): number => offsetOfCell(text, starts[row], column);
  const toRow = (offset: number): string =>
    cellsAt(text, offset)
      .map((cell) => MARKS[Number(cell)] ?? '?')
      .join('');
  const rows = starts.slice(0, MAX_SIDE + 1).map(toRow);
  const row = rows.findIndex((marks) => marks.includes('?'));
  let fault: Problem | undefined;
  if (row >= 0) {
    const column = rows[row].indexOf('?');
    const message = `${quote(cellsAt(text, starts[row])[column])} is not one of 0, 1, 3, 4, 5, 7 and 8`;
    fault = error(message, source.at(offsetOf(row, column)));
  }
  return { title: titleAbove(text, start), author: null, start, rows, fault, offsetOf };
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
