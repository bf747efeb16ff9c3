import { existsSync } from 'node:fs';
import { parseFrame, type Result } from '@gridwise/core';
import { fail, readFrames } from '@gridwise/core/frontend';
import { printable } from '@gridwise/levels/frontend';
import { inputLines } from '../cli/input-lines.ts';
import { refuse } from '../cli/open-levels.ts';
import { tell } from '../cli/output.ts';
import { readText } from '../cli/read-input.ts';

export type Board = Result<number[][]>;

const NAME_THE_FILE = 'standard input has one board on each line, so to read a grid, name the file';

export function isFileName(words: readonly string[]): boolean {
  return words.length === 1 && !parseFrame(words[0]).ok && (existsSync(words[0]) || /\.[a-z]\w+$/i.test(words[0]));
}

export async function* boardsOfFile(path: string): AsyncGenerator<Board> {
  let isEmpty = true;
  for (const { line, frame } of readFrames(await readText(path))) {
    isEmpty = false;
    yield frame.ok ? frame : fail(printable(`${path}:${line}: ${frame.error}`));
  }
  if (isEmpty) refuse(path, 'no board found: a board is a grid of numbers, or its numbers on one line');
}

export async function* boardsOfInput(): AsyncGenerator<Board> {
  if (process.stdin.isTTY) tell('Type one board a line, as in 8 6 7/2 5 4/3 0 1. Ctrl+D ends.');
  for await (const lines of inputLines()) {
    for (const line of lines) {
      const frame = parseFrame(line);
      const isGridRow = line.length < 80 && /^[^\d/]*(?:\d+(?:[^\d/]+|$)){1,10}$/.test(line);
      yield !frame.ok && isGridRow ? fail(`${frame.error}; ${NAME_THE_FILE}`) : frame;
    }
  }
}
