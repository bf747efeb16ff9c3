import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { addLevel } from '../boards.ts';
import type { Problem } from '../level-file.ts';
import {
  HOPELESS_LINES,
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
import { forEachLine, isSkipped, type Source, type Span } from '../source.ts';
import { type BoardLine, findSlip, readBoardLine } from './board-lines.ts';
import { readKey, uncomment } from './keys.ts';
import { isMoveLine, type MoveList, measureList } from './sok.ts';
import { addLine, type Gap, openGap } from './titles.ts';

/** Board lines in a row. `end` and `rows` leave out the empty rows under them, until a board line follows. */
interface Run extends Span {
  rows: number;
  lastEnd: number;
  allRows: number;
  lines: number;
  /** The length once expanded. */
  length: number;
  /** No more than the true width, and just that without run length. */
  width: number;
  deepAt: number;
}

export interface FoundBoard extends Span {
  readonly lists: MoveList[];
  readonly fault?: Problem;
}

export interface Scan {
  readonly boards: FoundBoard[];
  /** One more than there are boards. */
  readonly gaps: Gap[];
  readonly problems: Problem[];
}

const MAX_PROBLEMS = 100;
/** A line of dashes or the like, which parts paragraphs as a blank line does. */
const RULE = /^(?:-{3}-*|={3}=*|_{3}_*|\*{3}\**|#{3}#*)$/;

/** One pass over XSB or .sok. It finds the boards and move lists and holds them to the limits, but expands nothing. */
export function scanText(source: Source): Scan {
  const { text } = source;
  const scan: Scan = { boards: [], gaps: [openGap(false)], problems: [] };
  let gap = scan.gaps[0];
  let run: Run | null = null;
  let list: MoveList | null = null;
  let lineAbove: string | null = null;
  let [expanded, cells, lists] = [text.length, 0, 0];

  function report(problem: Problem): void {
    if (scan.problems.length < MAX_PROBLEMS) scan.problems.push(problem);
  }

  function grow({ start, end }: Span, length: number): void {
    expanded += Math.max(0, length - (end - start));
    if (expanded > MAX_FILE_BYTES) throw new Abort(TOO_LONG, source.at(start));
  }

  function endList(): void {
    if (!list) return;
    const length = measureList(source, list);
    if (typeof length !== 'number') report(length);
    else if (length > 0) {
      if (++lists > MAX_MOVE_LISTS) throw new Abort(TOO_MANY_LISTS, source.at(list.start));
      grow(list, length);
      scan.boards.at(-1)?.lists.push(list);
    }
    list = null;
  }

  function addText(line: string, offset: number): void {
    const isUnderBoard = scan.boards.length > 0;
    const end = offset + line.length;
    if (isUnderBoard && line !== '' && isMoveLine(line, list !== null)) {
      list ??= { name: lineAbove, start: offset, end };
      list.end = end;
      addLine(gap, null, null, false);
      return;
    }
    endList();
    const bare = line && uncomment(line);
    lineAbove = null;
    if (bare === '' || RULE.test(bare)) {
      gap.isEnded = true;
      return;
    }
    const key = readKey(bare);
    addLine(gap, bare, key, line.trimStart()[0] === ';');
    if (!key || key.value === '') lineAbove = key ? bare.slice(0, -1) : bare;
    else if (isUnderBoard && key.name.startsWith('solution') && isMoveLine(key.value, false)) {
      list = { name: bare.slice(0, key.name.length), start: end - key.value.length, end };
    }
  }

  function faultOf({ start, rows, length, deepAt }: Run): Problem | undefined {
    if (deepAt >= 0) return error(TOO_DEEP, source.at(deepAt));
    return rows > MAX_SIDE || length > MAX_SIDE * (MAX_SIDE + 1) ? error(TOO_WIDE, source.at(start)) : undefined;
  }

  function endRun(): void {
    if (!run) return;
    const { start, end, lastEnd } = run;
    const fault = faultOf(run);
    const marks = run.rows >= 3 || fault ? text.slice(start, end) : '';
    // Stars and dots alone are a maze, or an ornament.
    const isSokoban = /[#@+pP]/.test(marks);
    const isLevel = isSokoban && /[@+$*.pPbB]/.test(marks);
    if (isLevel) {
      if (!fault) {
        grow(run, run.length);
        if (run.width <= MAX_SIDE) cells += run.rows * run.width;
        if (cells > MAX_CELLS) throw new Abort(TOO_MANY_CELLS, source.at(start));
      }
      endList();
      addLevel(source, scan.boards, { start, end, lists: [], fault });
      gap = openGap(true);
      scan.gaps.push(gap);
      lineAbove = null;
    } else if (fault && isSokoban) report(fault);
    run = null;
    forEachLine(text, addText, isLevel ? end + 1 : start, lastEnd);
  }

  function addRow(board: BoardLine, offset: number, end: number): void {
    run ??= { start: offset, end, rows: 0, lastEnd: end, allRows: 0, lines: 0, length: 0, width: 0, deepAt: -1 };
    if (++run.lines > HOPELESS_LINES) throw new Abort(TOO_WIDE, source.at(run.start));
    run.lastEnd = text[end] === '\n' ? end : text.indexOf('\n', end);
    if (run.lastEnd < 0) run.lastEnd = text.length;
    run.allRows += board.rows;
    run.length += board.length;
    if (board.isEmpty) return;
    run.end = run.lastEnd;
    run.rows = run.allRows;
    run.width = Math.max(run.width, Math.floor((board.length + 1) / board.rows) - 1);
    if (board.deepAt >= 0 && run.deepAt < 0) run.deepAt = offset + board.deepAt;
  }

  forEachLine(text, (line, offset) => {
    const board = line === '' ? null : readBoardLine(line);
    if (board && (run || !board.isEmpty)) {
      addRow(board, offset, offset + line.length);
      return;
    }
    const slip = run ? findSlip(line) : -1;
    if (slip >= 0 && scan.problems.length < MAX_PROBLEMS) {
      const message = `${quote(line[slip])} is not a Sokoban character, so this line is read as text`;
      report(warning(message, source.at(offset + slip)));
    }
    endRun();
    if (line === '' || !isSkipped(line)) addText(line, offset);
    else endList();
  });
  endRun();
  endList();
  gap.isEnded = true;
  return scan;
}
