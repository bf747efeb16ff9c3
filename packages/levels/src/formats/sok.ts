import type { Names } from '../boards.ts';
import type { Problem, SavedMoves, SokobanEntry } from '../level-file.ts';
import { MAX_FILE_BYTES, TOO_DEEP } from '../limits.ts';
import { joinMoves, TOO_MANY_MOVES } from '../moves.ts';
import { cleanName } from '../plain-text.ts';
import { error } from '../problem.ts';
import { expand, measure } from '../run-length.ts';
import type { Source, Span } from '../source.ts';
import { readKey, writeKey } from './keys.ts';
import { writeBoard } from './xsb.ts';

// What .sok adds to XSB: move lists under the boards.

export interface MoveList extends Span {
  readonly name: string | null;
}

const LINE_LENGTH = 70;

/** Square and curly brackets belong to reverse play and to several players. Such lists are passed over. */
export function isMoveLine(line: string, continues: boolean): boolean {
  return !/[^lurd\d() \t*[\]{}]/i.test(line) && (continues ? /[lurd()]/i : /[lurd]/i).test(line);
}

function movesOf(source: Source, { start, end }: Span): string {
  return joinMoves(source.text.slice(start, end));
}

/** How many moves the list has: 0 where it is no plain LURD, and a problem where it is past a limit. */
export function measureList(source: Source, list: MoveList): number | Problem {
  const moves = movesOf(source, list);
  const extent = measure(moves);
  if ('fault' in extent) return extent.fault === 'deep' ? error(TOO_DEEP, source.at(list.start)) : 0;
  if (extent.length > MAX_FILE_BYTES) return error(TOO_MANY_MOVES, source.at(list.start));
  return /[[\]{}]/.test(moves) ? 0 : extent.length;
}

export function readList(source: Source, list: MoveList): SavedMoves {
  return { name: cleanName(list.name), moves: expand(movesOf(source, list)) };
}

function writeList({ name, moves }: SavedMoves): string[] {
  const clean = cleanName(name) ?? 'Solution';
  // A name must not read as moves, a key, a row or a comment.
  const isPlain = /^[\p{L}\d]/u.test(clean) && /[^\p{P}\p{S}\d lurdpb]/iu.test(clean) && !readKey(clean);
  return ['', isPlain ? clean : `Saved ${clean}`, ...(moves.match(new RegExp(`.{1,${LINE_LENGTH}}`, 'g')) ?? [])];
}

export function writeSok({ title, author }: Names, levels: readonly SokobanEntry[]): string[][] {
  const head = [...writeKey('Collection', title), ...writeKey('Author', author)];
  return [head, ...levels.map((level) => writeBoard(level).concat(level.solutions.flatMap(writeList)))];
}
