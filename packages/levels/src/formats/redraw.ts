import type { Alphabet } from '../legend.ts';
import { HOPELESS_LINES, TOO_WIDE } from '../limits.ts';
import { Abort } from '../problem.ts';
import { forEachLine, type Source } from '../source.ts';

/** Digits with spaces between them are a table, where a space is no cell. */
const SPACED_DIGITS = /^\s*\d(?: \d)+$/;
const MAX_LINE = 4096;

/** The line in XSB characters, or null where it is no row. A row may have unknown characters between its walls. */
function redrawLine(line: string, alphabet: Alphabet): string | null {
  if (line === '' || SPACED_DIGITS.test(line.slice(0, MAX_LINE))) return null;
  const characters = [...line.slice(0, MAX_LINE).replaceAll('\ufe0f', '')];
  const marks = characters.map((character) => alphabet.get(character) ?? '?').join('');
  if (!marks.includes('?')) return /[#*]/.test(marks) ? marks : null;
  if (!/^ *#.*# *$/.test(marks) || /[,;\t]./.test(characters.filter((each) => !alphabet.has(each)).join('')))
    return null;
  return characters.map((character) => alphabet.get(character) ?? character).join('');
}

/**
 * The text with its boards drawn in the usual characters and all else left as it is, each line at its old offset. Only
 * three rows together are a board, so a title such as `XX` stays one. `respell` may change a row, but not lengthen it.
 */
export function redraw(
  source: Source,
  alphabet: Alphabet,
  respell: (row: string, indent: number) => string = (row) => row,
): Source {
  const { text } = source;
  const pieces: string[] = [];
  let rows: string[] = [];
  let [done, end] = [0, 0];
  const endBoard = (): void => {
    if (rows.length >= 3) {
      pieces.push(rows.join(''));
      done = end;
    }
    rows = [];
  };
  forEachLine(text, (line, offset) => {
    const row = redrawLine(line, alphabet);
    if (row === null) return endBoard();
    const above = text.slice(rows.length > 0 ? end : done, offset);
    if (rows.push(above + respell(row, line.search(/[^ ]/)).padEnd(line.length)) > HOPELESS_LINES)
      throw new Abort(TOO_WIDE, source.at(offset));
    end = offset + line.length;
  });
  endBoard();
  return { text: pieces.join('') + text.slice(done), at: source.at };
}
