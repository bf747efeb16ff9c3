import { replaceEach } from './plain-text.ts';

// Web pages and mail keep rows in shape with no-break spaces. Joined files have a byte order mark in the middle, and
// DOS ended a file with Ctrl+Z.
const REPLACEMENTS = [
  ['\r\n', '\n'],
  ['\r', '\n'],
  ['\u00a0', ' '],
  ['\ufeff', ''],
  ['\u001a', ' '],
];

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Text to read. Readers keep offsets into it, and turn them into positions only for problems. */
export interface Source {
  /** Every line ends in LF, but perhaps the last. */
  readonly text: string;
  at(offset: number): Position;
}

function lineStarts(text: string): Uint32Array {
  let lines = 1;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === 10) lines++;
  const starts = new Uint32Array(lines);
  for (let at = 0, line = 1; line < lines; at++) if (text.charCodeAt(at) === 10) starts[line++] = at + 1;
  return starts;
}

export function openSource(raw: string): Source {
  const text = REPLACEMENTS.reduce((all, [from, to]) => replaceEach(all, from, to), raw);
  let starts: Uint32Array | undefined;
  return {
    text,
    at(offset) {
      starts ??= lineStarts(text);
      let [low, high] = [0, starts.length - 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (starts[middle] <= offset) low = middle;
        else high = middle - 1;
      }
      return { line: low + 1, column: offset - starts[low] + 1 };
    },
  };
}

/** Visits each line without its leading tabs and trailing white space. Millions of lines never sit in one array. */
export function forEachLine(
  text: string,
  visit: (line: string, offset: number) => void,
  start: number = 0,
  end: number = text.length,
): void {
  for (let offset = start; offset < end; ) {
    while (text.charCodeAt(offset) === 9) offset++;
    const found = text.charCodeAt(offset) === 10 ? offset : text.indexOf('\n', offset);
    const stop = found < 0 ? end : Math.min(found, end);
    visit(stop > offset ? text.slice(offset, stop).trimEnd() : '', offset);
    offset = stop + 1;
  }
}

/** A Markdown code fence or a `::` comment: it ends a board, and is otherwise as good as absent. */
export function isSkipped(line: string): boolean {
  return /^ {0,8}(?:::|```|~~~)/.test(line);
}

/** A stretch of a source's text. */
export interface Span {
  readonly start: number;
  end: number;
}
