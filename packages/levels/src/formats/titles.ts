import type { Names } from '../boards.ts';
import { cleanName } from '../plain-text.ts';
import type { Span } from '../source.ts';
import { type Gap, type Line, readGap } from './gap.ts';
import { readsAsTitle } from './keys.ts';
import { notesIn, type Texts, takeKeys } from './notes.ts';
import type { FoundBoard, FoundList } from './text-scan.ts';

// Which board, move list or collection each line of text belongs to.

export interface BoardNames extends Names {
  readonly lists: { name: string | null; notes?: string }[];
}

/** Directly under a board, this is a note on it whatever the word. */
const ANY_KEY = /^[a-z][a-z -]{0,30}:/i;

/** The gap under a board, and the gap under each of its lists. */
function gapsUnder(text: string, board: FoundBoard, next: number): Gap[] {
  return [board, ...board.lists].map(({ end }, at) => readGap(text, end + 1, board.lists[at]?.lineStart ?? next));
}

/** Whether the last paragraph sits on the board below and on nothing else. */
function belongsBelow(gap: Gap): boolean {
  return gap.touchesBelow && !gap.touchesAbove;
}

/** The line that may be the title of the board below. It may still read as a key. */
function headingOf(gap: Gap, isUnderList: boolean): Line | null {
  const { heading } = gap;
  if (!heading || (gap.keyLines > 0 && (heading.key || !belongsBelow(gap)))) return null;
  if (!gap.touchesAbove) return heading;
  const isNote = heading.key || (!heading.isComment && ANY_KEY.test(heading.text));
  return isNote || (isUnderList && !gap.touchesBelow) ? null : heading;
}

function nameLineOf({ lastLine, lines, touchesBelow }: Gap, list: FoundList): Line | null {
  if (list.key || !lastLine || lastLine.key?.value) return null;
  return touchesBelow || (lines === 1 && !lastLine.isComment) ? lastLine : null;
}

/** Whether each `Title:` line names the board below it, where it would usually name the one above. */
function hasTitlesAbove(before: readonly Gap[], under: readonly Gap[]): boolean {
  const [first] = before;
  const clingsAbove = (gap: Gap): boolean => !!gap.titleKey?.touchesAbove && !(gap.touchesAbove && gap.touchesBelow);
  if (!first.titleKey || under.at(-1)?.titleKey || under.some(clingsAbove)) return false;
  const isNearest = first.titleKey.paragraph === first.paragraph;
  return (isNearest && first.touchesBelow) || (before.every((gap) => gap.titleKey) && (isNearest || before.length > 1));
}

/** The names and notes of the collection, and of each board and its lists. */
export function assignNames(texts: Texts, boards: readonly FoundBoard[]): { collection: Names; boards: BoardNames[] } {
  const { folded } = texts;
  const gaps = boards.map((board, at) => gapsUnder(folded, board, boards[at + 1]?.start ?? folded.length));
  const under = gaps.map(([first]) => first);
  const before = boards.map((_, at) => gaps[at - 1]?.at(-1) ?? readGap(folded, 0, boards[0].start));
  const headings = before.map((gap, at) => headingOf(gap, at > 0 && gap !== under[at - 1]));
  const plainHeadings = headings.filter((line) => line && !line.key).length;
  const hasLabels = under.filter((gap) => gap.label).length >= plainHeadings;
  const labels = under.map((gap) => (hasLabels ? gap.label : null));
  const isAbove = hasTitlesAbove(before, under);

  const titleLines = headings.map((line, at) => {
    if (!line?.key) return line === labels[at - 1] ? null : line;
    const isNamed = isAbove || under[at].titleKey || labels[at];
    return !isNamed && readsAsTitle(line.key, plainHeadings * 2 >= boards.length) ? line : null;
  });
  /** For each board, the part of the gap above that belongs to it. */
  const leads = before.map((gap, at): Span => {
    const titled = isAbove ? gap.titleKey : null;
    const keys = titled && (at > 0 && under.at(-1)?.hasAuthor ? titled.start : titled.paragraph);
    return { start: keys ?? (titleLines[at] || belongsBelow(gap) ? gap.paragraph : gap.end), end: gap.end };
  });

  function nameBoard(board: FoundBoard, at: number): BoardNames {
    const nameLines = board.lists.map((list, index) => nameLineOf(gaps[at][index], list));
    const spans = gaps[at].map(({ start, end }, index) => ({
      start,
      end: index < nameLines.length ? (nameLines[index]?.start ?? end) : (leads[at + 1]?.start ?? end),
    }));
    // A list after `Solution:` is one key among others, so the notes around it have one owner.
    const owners: Span[][] = [[spans[0]], ...board.lists.map(() => [])];
    let owner = 0;
    board.lists.forEach((list, index) => {
      if (!list.key) owner = index + 1;
      owners[owner].push(spans[index + 1]);
    });
    const { values, lines } = takeKeys(texts, [...owners[0], leads[at]], ['title', 'author']);
    const title = values.title ?? cleanName((labels[at] ?? titleLines[at])?.text);
    const used = [labels[at], titleLines[at]].filter((line): line is Line => !!line && cleanName(line.text) === title);
    return {
      title,
      author: values.author ?? null,
      notes: notesIn(texts, [leads[at], ...owners[0]], [...Object.values(lines), ...used]),
      lists: board.lists.map((list, index) => ({
        name: cleanName(
          list.key ?? (nameLines[index]?.key ? nameLines[index].text.slice(0, -1) : nameLines[index]?.text),
        ),
        notes: notesIn(texts, owners[index + 1], []),
      })),
    };
  }

  // Above a lone board, keys that stand apart from it may be meant for the file as well.
  const isShared = isAbove && boards.length === 1 && !before[0].touchesBelow;
  const head = [{ start: 0, end: leads[0].start }];
  const keyed = isShared ? [before[0]] : head;
  const { values, lines } = takeKeys(texts, keyed, ['collection', 'title', 'author']);
  const used = [lines.collection ?? lines.title, lines.author].filter((line) => line !== undefined);
  const title = values.collection ?? takeKeys(texts, [leads[0]], ['collection']).values.collection ?? values.title;
  const collection = { title: title ?? null, author: values.author ?? null, notes: notesIn(texts, head, used) };
  return { collection, boards: boards.map(nameBoard) };
}
