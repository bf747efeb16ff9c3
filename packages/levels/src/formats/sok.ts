import type { Names } from '../boards.ts';
import type { SavedMoves, SokobanEntry } from '../level-file.ts';
import { cleanName } from '../plain-text.ts';
import { isSkipped } from '../source.ts';
import { readBoardLine } from './board-lines.ts';
import { isNameKey, readKey, writeKey } from './keys.ts';
import { isMoveLine } from './move-lists.ts';
import { noteLines } from './notes.ts';
import { writeBoard } from './xsb.ts';

// Writes .sok, file format 0.19. It is read by sokoban-text.ts.

const LINE = /.{1,70}/g;

/** Whether the name can stand on a line of its own, and not be read as moves, a row, a ruler or a comment. */
function isPlain(name: string): boolean {
  return !/^[;:`~=/<]|^comment/i.test(name) && !isMoveLine(name, true) && !readBoardLine(name);
}

function titleLine(title: string | null): string | null {
  const name = cleanName(title);
  const key = name && readKey(name);
  return name && isPlain(name) && !(key && isNameKey(key)) ? name : null;
}

function writeList(list: SavedMoves): string[][] {
  const { moves, at } = list;
  const name = cleanName(list.name) ?? 'Solution';
  const lines: string[] = moves.match(LINE) ?? [];
  if (at !== undefined && lines.length > 0) {
    const row = Math.min(Math.floor(at / 70), lines.length - 1);
    lines[row] = `${lines[row].slice(0, at - 70 * row)}*${lines[row].slice(at - 70 * row)}`;
  }
  return [[isPlain(name) && !readKey(name) ? name : `Saved ${name}`, ...lines], noteLines(list)];
}

/** The format takes a last line of text for the next board's title if it has a blank line or no text above it. */
function endsLikeTitle(text: readonly string[]): boolean {
  const lines = text.filter((line) => !isSkipped(line));
  const last = lines.findLastIndex(Boolean);
  return last >= 0 && !lines[last - 1];
}

export function writeSok(names: Names, levels: readonly SokobanEntry[]): string[][] {
  const head = [...writeKey('Collection', names.title), ...writeKey('Author', names.author), ...noteLines(names)];
  const paragraphs = [head];
  let textAbove = head;
  for (const level of levels) {
    const title = titleLine(level.title);
    if (title) paragraphs.push([title]);
    else if (endsLikeTitle(textAbove))
      paragraphs.findLast((lines) => lines.length > 0)?.push('Note: no title line follows');
    const [board, notes] = [writeBoard(level), noteLines(level)];
    const lists = level.solutions.concat(level.otherLists ?? []).flatMap(writeList);
    for (const lines of [board, notes].concat(lists)) paragraphs.push(lines);
    textAbove = lists.at(-1) ?? (notes.length > 0 ? notes : board.slice(level.rows.length));
  }
  return paragraphs;
}
