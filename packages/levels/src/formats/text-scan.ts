import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { addLevel } from '../boards.ts';
import type { Problem } from '../level-file.ts';
import {
  MAX_CELLS,
  MAX_FILE_BYTES,
  MAX_MOVE_LISTS,
  TOO_DEEP,
  TOO_LONG,
  TOO_MANY_CELLS,
  TOO_MANY_LISTS,
  TOO_WIDE,
} from '../limits.ts';
import { Abort, error, warning } from '../problem.ts';
import { forEachLine, type Source, type Span } from '../source.ts';
import { findSlip, readBoardLine } from './board-lines.ts';
import { buildRuns, endOfLine, type Run } from './board-runs.ts';
import { readKey, uncomment } from './keys.ts';
import { isMoveLine, measureList } from './move-lists.ts';

export interface FoundList extends Span {
  readonly lineStart: number;
  /** The key before the moves, as in `Solution: rR`. */
  readonly key?: string;
}

export interface FoundBoard extends Span {
  readonly lists: FoundList[];
  readonly fault?: Problem;
}

const MAX_PROBLEMS = 100;

/** One pass over XSB or .sok. It finds the boards and move lists and holds them to the limits, but expands nothing. */
export function scanText(source: Source): { boards: FoundBoard[]; problems: Problem[] } {
  const { text } = source;
  const boards: FoundBoard[] = [];
  const problems: Problem[] = [];
  const runs = buildRuns(source, addRun);
  let list: FoundList | null = null;
  let [expanded, cells, lists] = [text.length, 0, 0];

  function report(problem: () => Problem): void {
    if (problems.length < MAX_PROBLEMS) problems.push(problem());
  }

  function grow({ start, end }: Span, length: number): void {
    expanded += Math.max(0, length - (end - start));
    if (expanded > MAX_FILE_BYTES) throw new Abort(TOO_LONG, source.at(start));
  }

  function endList(): void {
    if (!list) return;
    const length = measureList(source, list);
    if (typeof length !== 'number') report(() => length);
    else if (length > 0) {
      if (++lists > MAX_MOVE_LISTS) throw new Abort(TOO_MANY_LISTS, source.at(list.start));
      grow(list, length);
      boards.at(-1)?.lists.push(list);
    }
    list = null;
  }

  function addText(line: string, offset: number): void {
    if (line !== '' && isMoveLine(line, list !== null)) {
      list ??= { lineStart: offset, start: offset, end: offset };
      list.end = endOfLine(text, offset + line.length);
      return;
    }
    endList();
    const bare = line.includes(':') ? uncomment(line) : '';
    const key = bare ? readKey(bare) : null;
    if (!key?.name.startsWith('solution') || !isMoveLine(key.value, false)) return;
    const start = offset + line.length - key.value.length;
    list = { lineStart: offset, start, end: endOfLine(text, start), key: bare.slice(0, key.name.length) };
  }

  function faultOf({ start, rows, length, deepAt }: Run): Problem | undefined {
    if (deepAt >= 0) return error(TOO_DEEP, source.at(deepAt));
    return rows > MAX_SIDE || length > MAX_SIDE * (MAX_SIDE + 1) ? error(TOO_WIDE, source.at(start)) : undefined;
  }

  function addRun(run: Run): void {
    const { start, end } = run;
    const fault = faultOf(run);
    const marks = run.rows >= 3 || fault ? text.slice(start, end) : '';
    // Stars and dots alone are a maze, or an ornament.
    if (!/[#@+pP]/.test(marks)) return;
    if (!/[@+$*.pPbB]/.test(marks)) {
      if (fault) report(() => fault);
      return;
    }
    if (!fault) {
      grow(run, run.length);
      if (run.width <= MAX_SIDE) cells += run.rows * run.width;
      if (cells > MAX_CELLS) throw new Abort(TOO_MANY_CELLS, source.at(start));
    }
    addLevel(source, boards, { start, end, lists: [], fault });
  }

  forEachLine(text, (line, offset) => {
    const board = line === '' ? null : readBoardLine(line);
    if (board && (runs.isOpen() || !board.isEmpty)) {
      // A star on a line of its own is the place in a saved game, where the list happens to wrap.
      if (list && line === '*') return;
      endList();
      runs.add(board, line, offset);
      return;
    }
    const slip = runs.isOpen() ? findSlip(line) : -1;
    if (slip >= 0) {
      const message = `${quote(line[slip])} is not a Sokoban character, so this line is read as text`;
      report(() => warning(message, source.at(offset + slip)));
    }
    runs.end();
    if (boards.length > 0) addText(line, offset);
  });
  runs.end();
  endList();
  return { boards, problems };
}
