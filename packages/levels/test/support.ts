import { expect } from 'vitest';
import { readLevels } from '../src/index.ts';

export const SMALL = '#####\n#@$.#\n#####';
export const TALL = '####\n#@ #\n#$ #\n#. #\n####';
export const MAZE = '*****\n*...*\n*.*.*\n*****';

export function sokoban(text) {
  const file = readLevels(text);
  if (file.kind !== 'sokoban') throw new Error(`read as ${file.kind}: ${file.problems[0]?.message}`);
  return file;
}

export function maze(text) {
  const file = readLevels(text);
  if (file.kind !== 'maze') throw new Error(`read as ${file.kind}: ${file.problems[0]?.message}`);
  return file.levels[0];
}

export function titles(text) {
  return sokoban(text).levels.map(({ title }) => title);
}

export function problemsOf(file) {
  return [...file.problems, ...file.levels.flatMap(({ problems }) => problems)];
}

export function firstError(text) {
  return problemsOf(readLevels(text)).find(({ severity }) => severity === 'error');
}

export function errorAt(line, column, words) {
  return { severity: 'error', line, column, message: expect.stringContaining(words) };
}

export function slc(levels, head = '') {
  return `<?xml version="1.0"?>\n${head}<SokobanLevels>\n<Title>Set</Title>\n<LevelCollection Copyright="Ada">\n${levels}\n</LevelCollection>\n</SokobanLevels>\n`;
}

export function xmlLevel(attributes, board = SMALL) {
  return `<Level ${attributes}>\n${board.replace(/^.*$/gm, '<L>$&</L>')}\n</Level>`;
}
