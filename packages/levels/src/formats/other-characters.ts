import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import type { Alphabet } from '../legend.ts';
import type { Problem } from '../level-file.ts';
import { error } from '../problem.ts';
import { forEachLine, type Source } from '../source.ts';
import { indexOfCell, isSymbol } from './cells.ts';
import { foldComments } from './comments.ts';
import { forEachTable } from './tables.ts';

// Tells that a file has boards, without knowing what their characters mean. No legend is ever guessed.

interface DrawnRow {
  readonly cells: readonly string[];
  offsetOf(column: number): number;
}

/** Each character of a file's boards, the first board's wall first, with the place where it first stands. */
export type Characters = Map<string, number>;

/** Seven kinds of cell, and a few spellings of floor and wall. More than that is text or data. */
const MAX_KINDS = 12;
/** The first boards of a file show its characters. */
const MAX_CELLS_SEEN = 2_000_000;
const WORD = /(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}{2}/u;

function kindsIn({ cells }: DrawnRow): string[] {
  return [...new Set(cells)].filter((cell) => cell.trim() !== '');
}

/** Adds the board that starts at each row of walls and runs to another, with walls in every row between. */
function collect(found: Characters, rows: readonly DrawnRow[]): void {
  for (let top = 0; top + 2 < rows.length; top++) {
    const kinds = kindsIn(rows[top]);
    const isWall = (kind: string): boolean =>
      rows[top].cells.filter((cell) => cell === kind).length >= 3 && rows[top + 1].cells.includes(kind);
    const wall =
      kinds.length <= 2 ? kinds.sort((a, b) => Number(/[#1]/.test(b)) - Number(/[#1]/.test(a))).find(isWall) : null;
    if (!wall) continue;
    let end = top + 1;
    while (rows[end]?.cells.includes(wall)) end++;
    const board = rows.slice(top, end);
    top = end - 1;
    while (board.length > 0 && kindsIn(board[board.length - 1]).length > 2) board.pop();
    const all = new Set([wall, ...board.flatMap(({ cells }) => [...new Set(cells)])]);
    all.delete('');
    if (board.length < 3 || all.size < 2 || all.size > MAX_KINDS || ![...all].every(isSymbol)) continue;
    for (const kind of all) {
      const row = board.find(({ cells }) => cells.includes(kind)) as DrawnRow;
      if (!found.has(kind) && found.size < 2 * MAX_KINDS) found.set(kind, row.offsetOf(row.cells.indexOf(kind)));
    }
  }
}

export function findCharacters(source: Source): Characters {
  const { text } = source;
  const found: Characters = new Map();
  const head = foldComments(text).slice(0, MAX_CELLS_SEEN);
  forEachTable(
    {
      text: head.replace(/^ *#.*#$/gm, (line) => (/[,;\t]/.test(line) ? line : ' '.repeat(line.length))),
      at: source.at,
    },
    (rows) =>
      collect(
        found,
        rows.map(({ start, end, cells }) => ({
          cells,
          offsetOf: (column) => start + indexOfCell(text.slice(start, end), column),
        })),
      ),
  );
  if (found.size > 0) return found;
  let rows: DrawnRow[] = [];
  forEachLine(`${head}\n\n`, (line, offset) => {
    if (line === '' || line.length > 2 * MAX_SIDE || WORD.test(line) || rows.length > MAX_SIDE) {
      collect(found, rows);
      rows = [];
    } else rows.push({ cells: [...line.replaceAll('\ufe0f', '')], offsetOf: (column) => offset + column });
  });
  return found;
}

function listOf(characters: readonly string[]): string {
  const quoted = characters.map(quote);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(', ')} and ${quoted.at(-1)}` : quoted[0];
}

/** Why boards in these characters were not read, or null where the characters are not the cause. */
export function whyUnread(source: Source, found: Characters, alphabet: Alphabet): Problem | null {
  const [wall, ...others] = [...found.keys()];
  if (wall === undefined || (wall === '*' && others.filter((each) => each !== '.' && each !== ' ').length < 3))
    return null;
  const filled = others.filter((each) => each !== ' ');
  if (filled.length === 0 || (others.length === 1 && /[.0]/.test(filled[0]))) {
    const legend = `wall=${wall}${/^[.0]?$/.test(filled.join('')) ? '' : `,floor=${filled[0]}`}`;
    const message = `this looks like a maze drawn with ${quote(wall)}, but a maze has * for wall and . for corridor; convert --to maze --legend ${quote(legend)} redraws it`;
    return error(message, source.at(found.get(wall) ?? 0));
  }
  const unknown = [wall, ...filled].filter((each) => !alphabet.has(each));
  if (unknown.length === 0 && alphabet.get(wall) === '#') return null;
  const cause =
    unknown.length > 0
      ? `${listOf(unknown)} ${unknown.length > 1 ? 'mean' : 'means'} nothing here`
      : `its wall is ${quote(wall)}`;
  const message = `this looks like a board or a maze in other characters: it has ${listOf([wall, ...filled])}, and ${cause}; say what each means with convert --legend NAME=CHAR,...`;
  return error(
    message,
    source.at(Math.min(...(unknown.length > 0 ? unknown : [wall]).map((each) => found.get(each) ?? 0))),
  );
}
