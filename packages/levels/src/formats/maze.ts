import { MAX_SIDE, quote } from '@gridwise/core/frontend';
import { type Names, widthOf } from '../boards.ts';
import type { LevelFile, Problem } from '../level-file.ts';
import { TOO_WIDE } from '../limits.ts';
import { checkMaze } from '../maze-entry.ts';
import { cleanName } from '../plain-text.ts';
import { error, warning } from '../problem.ts';
import { forEachLine, isSkipped, type Source, type Span } from '../source.ts';
import { foldComments } from './comments.ts';
import { noteKey, readKey, uncomment, writeKey } from './keys.ts';

/** One fault can repeat on a million cells; the first few say enough. */
const MAX_FAULTS = 100;

/** The lines of one paragraph from its first row to its last. */
interface Block extends Span {
  rows: number;
  hasText: boolean;
  hasCorridor: boolean;
}

/** A ruler of stars, a banner around some words, or the margin of a comment. */
function isOrnament({ rows, hasText, hasCorridor }: Block, text: string): boolean {
  return rows < 2 || !text.includes('**') || (hasText && !hasCorridor);
}

/** Mostly stars and dots. A row with a slip in it is still a row, and a title between stars is not. */
function isRow(line: string): boolean {
  if (!/[^*. ]/.test(line)) return line !== '';
  if (!line.includes('*') || /#|\p{L}{3}/u.test(line)) return false;
  const sample = line.slice(0, MAX_SIDE).trimStart();
  return sample.replace(/[*. ]+/g, '').length * 2 < sample.length && /[*.]/.test(sample[0] + sample.at(-1));
}

/** The largest block is the maze. `other` is another that is large enough to be one. */
function findBlocks(text: string): { maze?: Block; other?: Block } {
  const found: { maze?: Block; other?: Block } = {};
  let block: Block | undefined;
  const endBlock = (): void => {
    if (block && isOrnament(block, text.slice(block.start, block.end))) block = undefined;
    if (!block) return;
    const isLarger = !found.maze || block.end - block.start > found.maze.end - found.maze.start;
    const loser = isLarger ? found.maze : block;
    if (isLarger) found.maze = block;
    if (loser && loser.rows >= 3) found.other ??= loser;
    block = undefined;
  };
  forEachLine(text, (line, offset) => {
    if (line === '' || isSkipped(line)) endBlock();
    else if (isRow(line)) {
      block ??= { start: offset, end: offset, rows: 0, hasText: false, hasCorridor: false };
      block.hasText ||= /\S/.test(text.slice(block.end, offset));
      block.hasCorridor ||= line.includes('.');
      block.end = offset + line.length;
      block.rows++;
    }
  });
  endBlock();
  return found;
}

/** The title is the last text line above, unless a `Title:` line says otherwise. */
export function namesAbove(text: string, end: number): Names {
  const names: Names = { title: null, author: null };
  let last: string | null = null;
  const note = (line: string): void => {
    const bare = isSkipped(line) ? '' : uncomment(line);
    const key = readKey(bare);
    if (key) noteKey(names, key);
    else if (/[^-=_*. ]/.test(bare)) last = bare;
  };
  forEachLine(text, note, 0, end);
  return { title: names.title ?? cleanName(last), author: names.author };
}

/** The lines of a maze with their offsets, or the problem where it is past the limit. */
export function mazeLines(source: Source, { start, end }: Span): { line: string; offset: number }[] | Problem {
  const lines: { line: string; offset: number }[] = [];
  forEachLine(source.text, (line, offset) => lines.length > MAX_SIDE || lines.push({ line, offset }), start, end);
  if (lines.length > MAX_SIDE) return error(TOO_WIDE, source.at(lines[MAX_SIDE].offset));
  const indent = Math.min(...lines.map(({ line }) => (line ? line.search(/[^ ]/) : Number.POSITIVE_INFINITY)));
  const wide = lines.find(({ line }) => line.length - indent > MAX_SIDE);
  if (wide) return error(TOO_WIDE, source.at(wide.offset + indent + MAX_SIDE));
  return lines.map(({ line, offset }) => ({ line: line.slice(indent), offset: offset + indent }));
}

/** Null where the text has no rows of stars and dots. */
export function readMaze(source: Source): LevelFile | null {
  const text = foldComments(source.text);
  const { maze, other } = findBlocks(text);
  if (!maze) return null;
  const names = namesAbove(text, maze.start);
  const lines = mazeLines(source, maze);
  if (!Array.isArray(lines)) return checkMaze(names, [], [lines]);

  const width = widthOf(lines.map(({ line }) => line));
  const problems: Problem[] = [];
  let [space, short] = [-1, -1];
  const rows = lines.map(({ line, offset }, row) => {
    for (let column = 0; column < line.length && problems.length < MAX_FAULTS; column++) {
      const mark = line[column];
      if (mark === '*' || /[\udc00-\udfff]/.test(mark)) continue;
      if (mark !== '.' && mark !== ' ') {
        const stray = quote(String.fromCodePoint(line.codePointAt(column) ?? 0));
        problems.push(error(`${stray} is neither a wall (*) nor a corridor (.)`, source.at(offset + column)));
      } else if (row === 0 || row === lines.length - 1 || column === 0 || column === width - 1) {
        problems.push(error('the outer wall is open: a corridor on the perimeter', source.at(offset + column)));
      } else if (mark === ' ' && space < 0) space = offset + column;
    }
    if (line.length < width && short < 0) short = offset + line.length;
    return line.replace(/ /g, '.').replace(/[^*.]/g, '?').padEnd(width, '*');
  });
  if (space >= 0) problems.push(warning('spaces inside the walls are read as corridor', source.at(space)));
  if (short >= 0) problems.push(warning(`rows shorter than ${width} are padded with wall`, source.at(short)));
  if (other) problems.push(warning('a file holds one maze, so these rows are left out', source.at(other.start)));
  return checkMaze(names, rows, problems);
}

export function writeMaze({ title, author }: Names, rows: readonly string[]): string[] {
  const name = cleanName(title) ?? '';
  const isPlain = /^\p{L}/u.test(name) && !name.includes('*') && !readKey(name);
  return [...(isPlain ? [name] : writeKey('Title', name)), ...writeKey('Author', author), ...rows];
}
