import { MAX_SIDE } from '@gridwise/core/frontend';
import type { Source, Span } from '../source.ts';
import { isTableRow, plainCell, splitCells } from './cells.ts';
import { groupRows } from './row-groups.ts';

// Finds tables of cells: rows of digits, CSV and its kin, and arrays as programming languages write them.

export interface TableRow extends Span {
  /** Gone from rows that are past the limit. */
  readonly cells: readonly string[];
}

/** `#` may also be a wall, or start a spreadsheet's error such as `#N/A`. */
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|#(?![A-Z][A-Z/0]{1,5}[!?]|N\/A) ?[^\s,;|"'#@$.*+].*/;
const STRING = /"[^"\n]{0,200}"/;
const DELIMITER = new RegExp(`[\\n[\\]{}()]|${STRING.source}|${COMMENT.source}`, 'g');
/** Most rows are single digits, which need none of the care that other cells do. */
const PLAIN_ROW = /^\d([ ,])\d(?:\1\d){1,1000}$/;
const INNERMOST = /[^[\]{}()/]{0,65536}(?=[\]})])/y;

export function cellsOf(text: string, { start, end }: Span): string[] {
  const row = text.slice(start, end);
  const separator = PLAIN_ROW.exec(row)?.[1];
  return separator ? row.split(separator) : splitCells(row).map(plainCell);
}

/** Where the array that starts here ends, if it is one row over several lines: indented JSON, or a wrapped row. */
function endOfWrappedRow(text: string, start: number): number {
  INNERMOST.lastIndex = start;
  const content = INNERMOST.exec(text)?.[0] ?? '';
  if (!content.includes('\n')) return -1;
  const lines = content.trim().split('\n', 3);
  return lines.length < 3 || splitCells(lines[0]).length === 1 ? start + content.length : -1;
}

/** Calls `visit` with each run of rows. `isNear` says that no more than one blank line parts it from the last. */
export function forEachTable(source: Source, visit: (rows: TableRow[], isNear: boolean) => void): void {
  const { text } = source;
  /** How many lines without content stand above each row that follows some. */
  const blanksAbove = new WeakMap<TableRow, number>();
  let [from, blanks, held, hasContent] = [0, 0, 0, false];
  const groups = groupRows<TableRow>(source, (rows, joint) => {
    const lines = blanksAbove.get(rows[0]) ?? 0;
    held = 0;
    visit(rows, lines > 0 && (joint === '' ? lines === 1 : /^[\]})][[{(]$/.test(joint)));
  });

  function addPiece(end: number): void {
    const span = { start: from, end };
    if (end === from || !/[^\s,;"]/.test(text.slice(from, end))) return;
    hasContent = true;
    const cells = cellsOf(text, span);
    if (!isTableRow(cells)) {
      groups.pass(text.slice(from, end));
      return;
    }
    const row = { start: from, end, cells: ++held > MAX_SIDE + 2 ? [] : cells };
    if (blanks > 0) {
      groups.end();
      blanksAbove.set(row, blanks);
    }
    blanks = 0;
    groups.add(row);
  }

  for (const { 0: token, index } of text.matchAll(DELIMITER)) {
    if (index < from || token[0] === '"') continue;
    addPiece(index);
    from = index + token.length;
    if (token === '\n') {
      if (!hasContent) blanks++;
      hasContent = false;
    } else if (token.length === 1) {
      hasContent = true;
      groups.pass(token);
      const end = '[{('.includes(token) ? endOfWrappedRow(text, from) : -1;
      if (end >= 0) addPiece(end);
      from = Math.max(from, end);
    }
  }
  addPiece(text.length);
  groups.end();
}
