import { type Board, checkBoards } from '../boards.ts';
import type { LevelFile } from '../level-file.ts';
import { refused } from '../problem.ts';
import type { Source } from '../source.ts';
import { readRows, traceRows } from './board-lines.ts';
import { foldComments } from './comments.ts';
import { readGap } from './gap.ts';
import { isPlainList, isWords, readList } from './move-lists.ts';
import { type FoundBoard, scanText } from './text-scan.ts';
import { assignNames } from './titles.ts';

/** Whether the board's last move list stands where the next board's title would, and reads better as one. */
function endsInTitle(text: string, board: FoundBoard, next: FoundBoard): boolean {
  const list = board.lists.at(-1);
  if (!list || list.key || list.end - list.start > 60) return false;
  const { heading } = readGap(text, (board.lists.at(-2) ?? board).end + 1, next.start);
  return heading?.start === list.start && isWords(heading.text, () => (board.fault ? [] : readRows(text, board)));
}

/** Reads XSB and .sok. Null where the text has nothing like a board. */
export function readSokobanText(source: Source): LevelFile | null {
  const { text } = source;
  if (!/[#*]/.test(text)) return null;
  const folded = foldComments(text);
  const { boards, problems } = scanText({ text: folded, at: source.at });
  if (boards.length === 0) return problems.length > 0 ? refused({ ...problems[0], severity: 'error' }) : null;
  for (let at = 1; at < boards.length; at++) {
    if (endsInTitle(folded, boards[at - 1], boards[at])) boards[at - 1].lists.pop();
  }
  const names = assignNames({ text, folded }, boards);
  const unpack = (found: FoundBoard, index: number): Board => {
    const { title, author, notes, lists } = names.boards[index];
    const saved = found.lists.map(({ start, end }, at) =>
      readList(text.slice(start, end), lists[at].name, lists[at].notes),
    );
    let traces: ReturnType<typeof traceRows> | undefined;
    return {
      title,
      author,
      notes,
      start: found.start,
      fault: found.fault,
      rows: found.fault ? [] : readRows(text, found),
      solutions: saved.filter(isPlainList),
      otherLists: saved.filter((list) => !isPlainList(list)),
      offsetOf(row, column) {
        traces ??= traceRows(text, found);
        return traces[row](column);
      },
    };
  };
  return checkBoards(source, boards, unpack, names.collection, problems);
}
