import type { Problem } from '@gridwise/levels';
import { printable } from '@gridwise/levels/frontend';
import stringWidth from 'string-width';

/** How much of a long line shows on each side of the column. */
const REACH = 36;

function pickLines(text: string, wanted: ReadonlySet<number | null>): Map<number, string> {
  const lines = new Map<number, string>();
  for (let at = 0, start = 0, number = 1; at <= text.length && lines.size < wanted.size; at++) {
    const code = text.charCodeAt(at);
    if (code !== 10 && code !== 13 && at < text.length) continue;
    if (wanted.has(number)) lines.set(number, text.slice(start, at));
    if (code === 13 && text[at + 1] === '\n') at++;
    start = at + 1;
    number++;
  }
  return lines;
}

/** Gives a problem's line with a caret under its column, or nothing where it has no position. */
export function createExcerpts(text: string, problems: readonly Problem[]): (problem: Problem) => string[] {
  const lines = pickLines(text, new Set(problems.flatMap(({ line }) => line ?? [])));
  return ({ line, column }) => {
    const whole = lines.get(line ?? 0);
    if (whole === undefined || column === null) return [];
    const from = column > 2 * REACH ? column - REACH : 0;
    const to = from + 2 * REACH;
    const before = (from > 0 ? '...' : '') + printable(whole.slice(from, column - 1)).padEnd(column - 1 - from);
    const after = printable(whole.slice(column - 1, to)) + (whole.length > to ? '...' : '');
    const gutter = String(line).padStart(6);
    return [
      `${gutter} | ${before}${after}`.trimEnd(),
      `${' '.repeat(gutter.length)} | ${' '.repeat(stringWidth(before))}^`,
    ];
  };
}
