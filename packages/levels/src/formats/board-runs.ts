import { HOPELESS_LINES, TOO_WIDE } from '../limits.ts';
import { Abort } from '../problem.ts';
import type { Source, Span } from '../source.ts';
import type { BoardLine } from './board-lines.ts';

/** Board lines in a row, without the empty rows under them. */
export interface Run extends Span {
  rows: number;
  lines: number;
  /** The length once expanded. */
  length: number;
  /** No more than the true width, and just that without run length. */
  width: number;
  deepAt: number;
  hasPlayer: boolean;
}

export interface RunBuilder {
  readonly isOpen: () => boolean;
  add(board: BoardLine, line: string, offset: number): void;
  end(): void;
}

function join(upper: Run, emptyRows: number, lower: Run): Run {
  return {
    start: upper.start,
    end: lower.end,
    rows: upper.rows + emptyRows + lower.rows,
    lines: upper.lines + lower.lines,
    length: upper.length + emptyRows + lower.length,
    width: Math.max(upper.width, lower.width),
    deepAt: upper.deepAt >= 0 ? upper.deepAt : lower.deepAt,
    hasPlayer: upper.hasPlayer || lower.hasPlayer,
  };
}

/** A line of dashes is an empty row of the board, unless there is a player on each side of it. Then it is a ruler. */
export function buildRuns(source: Source, onRun: (run: Run) => void): RunBuilder {
  let above: Run | null = null;
  let part: Run | null = null;
  let [emptyRows, lines] = [0, 0];

  function endPart(): void {
    if (!part) return;
    if (above?.hasPlayer && part.hasPlayer) {
      onRun(above);
      above = null;
      lines = part.lines;
    }
    above = above ? join(above, emptyRows, part) : part;
    part = null;
    emptyRows = 0;
  }

  return {
    isOpen: () => lines > 0,
    add(board, line, offset) {
      if (++lines > HOPELESS_LINES) throw new Abort(TOO_WIDE, source.at((above ?? part)?.start ?? offset));
      if (board.isEmpty) {
        endPart();
        emptyRows += board.rows;
        return;
      }
      part ??= { start: offset, end: offset, rows: 0, lines: 0, length: 0, width: 0, deepAt: -1, hasPlayer: false };
      part.end = endOfLine(source.text, offset + line.length);
      part.rows += board.rows;
      part.lines++;
      part.length += board.length;
      part.width = Math.max(part.width, Math.floor((board.length + 1) / board.rows) - 1);
      part.hasPlayer ||= /[@+pP]/.test(line);
      if (board.deepAt >= 0 && part.deepAt < 0) part.deepAt = offset + board.deepAt;
    },
    end() {
      endPart();
      if (above) onRun(above);
      above = null;
      emptyRows = lines = 0;
    },
  };
}

export function endOfLine(text: string, from: number): number {
  const end = text[from] === '\n' ? from : text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}
