import { standardRow } from '../boards.ts';
import { type Extent, expand, hasRuns, measure, origins, type RunFault } from '../run-length.ts';
import { forEachLine, type Span } from '../source.ts';

// The lines of a Sokoban board in text: plain rows, or run length with `|` between the rows.

const STRAY = /[^#@+$*. \-_pPbB\d()|]/;
const NOT_PLAIN = /[^#@+$*. \-_pPbB]/;

export interface BoardLine {
  /** Floor alone, which counts only between two board lines. */
  readonly isEmpty: boolean;
  readonly rows: number;
  /** The length once expanded. */
  readonly length: number;
  /** Where its groups nest too deep, or -1. */
  readonly deepAt: number;
}

/** A row may have boxes on goals in place of walls. In letters that is `B`, but `B` or `3B` alone is a title. */
function isRowOfBoxes(line: string): boolean {
  return line.includes('B') && /^[\d _-]*B/.test(line) && /B[\d _|-]*$/.test(line.slice(-64)) && !/^\d*B$/.test(line);
}

/** Null where the line is text. */
export function readBoardLine(line: string): BoardLine | null {
  if (!NOT_PLAIN.test(line) && (line.includes('#') || line.includes('*'))) {
    return { isEmpty: false, rows: 1, length: line.length, deepAt: -1 };
  }
  if (STRAY.test(line)) return null;
  const isEmpty = !/[#*]/.test(line) && !isRowOfBoxes(line);
  if (isEmpty && (/[@+$.pPbB]/.test(line) || !/[-_]/.test(line))) return null;
  const extent: Extent | RunFault = measure(line);
  if (!('fault' in extent)) {
    // The last row needs no `|`, but may have one.
    const isClosed = line.endsWith('|') || (line.endsWith(')') && /\|\){1,32}$/.test(line));
    return { isEmpty, rows: extent.bars + (isClosed ? 0 : 1), length: extent.length, deepAt: -1 };
  }
  return extent.fault === 'deep' && !isEmpty ? { isEmpty, rows: 1, length: 0, deepAt: extent.index } : null;
}

/** In a line that would be a row but for a slip or two, the index of the first. Otherwise -1. */
export function findSlip(line: string): number {
  if (!line.endsWith('#') || !/^[ \-_]*#/.test(line)) return -1;
  return line.split(STRAY, 4).length <= 3 ? line.search(STRAY) : -1;
}

function splitRows(line: string): string[] {
  if (!NOT_PLAIN.test(line)) return [standardRow(line)];
  const rows = standardRow(expand(line)).split('|');
  if (rows.at(-1) === '') rows.pop();
  return rows;
}

export function readRows(text: string, { start, end }: Span): string[] {
  const rows: string[] = [];
  forEachLine(text, (line) => rows.push(...splitRows(line)), start, end);
  return rows;
}

/** For each row, a function from a column to the offset of the character that spells that cell. */
export function traceRows(text: string, { start, end }: Span): ((column: number) => number)[] {
  const traces: ((column: number) => number)[] = [];
  const trace = (line: string, offset: number): void => {
    const indices = hasRuns(line) ? origins(line) : null;
    let next = 0;
    for (const row of splitRows(line)) {
      const first = next;
      traces.push((column) => {
        const index = first + Math.max(0, Math.min(column, row.length - 1));
        return offset + (indices ? indices[index] : index);
      });
      next += row.length + 1;
    }
  };
  forEachLine(text, trace, start, end);
  return traces;
}

/** A blank line would end the board, so an empty row is a dash. */
export function writeRows(rows: readonly string[]): string[] {
  return rows.map((row) => row || '-');
}
