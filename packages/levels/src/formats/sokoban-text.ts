import { type Board, checkBoards } from '../boards.ts';
import type { LevelFile } from '../level-file.ts';
import { refused } from '../problem.ts';
import type { Source } from '../source.ts';
import { readRows, traceRows } from './board-lines.ts';
import { readList } from './sok.ts';
import { type FoundBoard, scanText } from './text-scan.ts';
import { assignNames } from './titles.ts';

/** Reads XSB and .sok. Null where the text has nothing like a board. */
export function readSokobanText(source: Source): LevelFile | null {
  if (!/[#*]/.test(source.text)) return null;
  const { boards, gaps, problems } = scanText(source);
  if (boards.length === 0) return problems.length > 0 ? refused({ ...problems[0], severity: 'error' }) : null;
  const names = assignNames(gaps);
  const unpack = (found: FoundBoard, index: number): Board => {
    let traces: ReturnType<typeof traceRows> | undefined;
    return {
      title: names.boards[index].title,
      author: names.boards[index].author,
      start: found.start,
      fault: found.fault,
      rows: found.fault ? [] : readRows(source.text, found),
      solutions: found.lists.map((list) => readList(source, list)),
      offsetOf(row, column) {
        traces ??= traceRows(source.text, found);
        return traces[row](column);
      },
    };
  };
  return checkBoards(source, boards, unpack, names.collection, problems);
}
