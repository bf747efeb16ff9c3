import { checkLevel } from '@gridwise/core';
import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { addLevel, type Board, checkBoards } from '../boards.ts';
import type { Alphabet } from '../legend.ts';
import type { LevelFile, Problem, SokobanEntry } from '../level-file.ts';
import { cleanName } from '../plain-text.ts';
import { error } from '../problem.ts';
import { isSkipped, type Source, type Span } from '../source.ts';
import { indexOfCell, isSymbol } from './cells.ts';
import { readKey, uncomment } from './keys.ts';
import { cellsOf, forEachTable, type TableRow } from './tables.ts';

/** The XSB character of each digit. 2 and 6 mean nothing. */
const MARKS = ' #?.$@?*+';
const MAX_TITLE = 200;

/** A row in XSB characters, with `?` for a cell that means nothing and `_` for an empty one. */
interface MapRow extends Span {
  readonly marks: string;
}

export interface FoundMap {
  readonly start: number;
  readonly rows: MapRow[];
}

function countIn(rows: readonly MapRow[], rest: RegExp): number {
  return rows.reduce((sum, { marks }) => sum + marks.replace(rest, '').length, 0);
}

/** Without a header or a footer: a row at the edge with cells that mean nothing, and that is unlike the next row. */
function withoutHeaders(rows: MapRow[]): MapRow[] {
  const isHeader = (row: MapRow, next?: MapRow): boolean =>
    row.marks.includes('?') &&
    (countIn([row], /[^?]/g) * 2 > row.marks.length || Math.abs(row.marks.length - (next?.marks.length ?? 0)) > 1);
  const [first, last] = [isHeader(rows[0], rows[1]), isHeader(rows[rows.length - 1], rows.at(-2))];
  return rows.slice(first ? 1 : 0, last ? -1 : undefined);
}

/** The tables that have walls and are `wanted`. A blank line parts two maps, unless it falls inside one. */
export function findMaps(source: Source, alphabet: Alphabet, wanted: RegExp): FoundMap[] {
  const maps: FoundMap[] = [];
  let open: MapRow[] = [];
  let [hasPlayer, isJoined] = [false, false];
  const isWhole = (rows: readonly MapRow[]): boolean =>
    checkLevel(rows.map(({ marks }) => marks.replaceAll('_', ' '))).ok;
  const toRow = ({ start, end, cells }: TableRow): MapRow => {
    const marks = cells.map((cell) => (cell === '' ? '_' : (alphabet.get(cell) ?? '?'))).join('');
    return { start, end, marks };
  };
  function close(): void {
    const rows = open.length >= 3 ? withoutHeaders(open) : [];
    const has = (pattern: RegExp): boolean => rows.some(({ marks }) => pattern.test(marks));
    const isData = has(/\?/) && countIn(rows, /[^?]/g) * 3 > countIn(rows, /_/g);
    if (rows.length >= 3 && has(/#/) && has(wanted) && !isData) addLevel(source, maps, { start: rows[0].start, rows });
  }
  forEachTable(source, (table, isNear) => {
    const rows = table.slice(0, MAX_SIDE + 2).map(toRow);
    const bringsPlayer = rows.some(({ marks }) => /[@+]/.test(marks));
    const mayJoin = isNear && !(hasPlayer && bringsPlayer) && open.length <= MAX_SIDE;
    isJoined = mayJoin && !(bringsPlayer && isWhole(rows)) && (isJoined || !hasPlayer || !isWhole(open));
    if (isJoined) open.push(...rows);
    else {
      close();
      open = rows;
    }
    hasPlayer = bringsPlayer || (isJoined && hasPlayer);
  });
  close();
  return maps;
}

/** The line above a table, unless it is code. */
function titleAbove(text: string, start: number): string | null {
  const lines = text.slice(Math.max(0, start - MAX_TITLE), start).split('\n');
  if (lines.pop()?.trim()) return null;
  const above = lines.findLast((each) => /[^\s,;"]/.test(each) && !isSkipped(each)) ?? '';
  const line = uncomment(above)
    .replace(/(?:[,;\t]|"")+\s*$/, '')
    .replace(/^[,\t]*"(.*)"$|^,+/, '$1');
  const key = readKey(line);
  if (key) return key.name === 'title' ? cleanName(key.value) : null;
  return /\p{L}{2}|^\p{L}[^,;\t]*$/u.test(line) && !/[[\]{}=]|\/[/*]|\*\//.test(line) ? cleanName(line) : null;
}

export function unpackMap(source: Source, map: FoundMap, hasLegend: boolean): Board {
  const { text } = source;
  // A spreadsheet's range need not start in its first column.
  const margin = map.rows.reduce((least, { marks }) => Math.min(least, Math.max(0, marks.search(/[^_]/))), MAX_SIDE);
  const rows = map.rows.map(({ marks }) => marks.slice(margin).replace(/_+$/, '').replaceAll('_', ' '));
  const offsetOf = (row: number, column: number): number => {
    const { start, end } = map.rows[row];
    return start + indexOfCell(text.slice(start, end), column + margin);
  };
  const row = rows.findIndex((marks) => marks.includes('?'));
  let fault: Problem | undefined;
  if (row >= 0) {
    const column = rows[row].indexOf('?');
    const cell = cellsOf(text, map.rows[row])[column + margin];
    const cause = hasLegend ? 'is not in the legend' : 'is not one of 0, 1, 3, 4, 5, 7 and 8';
    const remedy = isSymbol(cell) && !hasLegend ? '; if it is no slip, say what it means with convert --legend' : '';
    fault = error(`${quote(cell)} ${cause}${remedy}`, source.at(offsetOf(row, column)));
  }
  return { title: titleAbove(text, map.start), author: null, start: map.start, rows, fault, offsetOf };
}

/** Reads tables of numbers or characters. Null where none looks like a level. */
export function readNumeric(source: Source, alphabet: Alphabet, hasLegend: boolean): LevelFile | null {
  const maps = findMaps(source, alphabet, /[@+$*.]/);
  if (maps.length === 0) return null;
  return checkBoards(source, maps, (map) => unpackMap(source, map, hasLegend), { title: null, author: null });
}

export function writeNumeric(levels: readonly SokobanEntry[]): string[][] {
  return levels.map(({ rows, width }) =>
    rows.map((row) => Array.from(row.padEnd(width), (mark) => MARKS.indexOf(mark)).join(' ')),
  );
}
