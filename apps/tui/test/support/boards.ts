import { spawnSync } from 'node:child_process';
import { CLI, DOWN, environment, LEFT, RIGHT, tempFile, tempFolder, UP } from './terminal.ts';

export const TRADITIONAL = [
  '########',
  '#   #  #',
  '# # #$.#',
  '#    $.#',
  '# # #$.#',
  '#   #  #',
  '#####@ #',
  '    ####',
].join('\n');

export const SOLUTION =
  'ruuuLLLddlluuRlddrruUrrruulDrdLLLddlluuRRRRDrddlUUrULuurDDDluLLddlluuRRRRdrUllllluurrDullddrRRRdddrU';

/** Solved by `rRR`. */
export const CORRIDOR = ['#######', '#@ $ .#', '#######'].join('\n');

/** Solved by `RR`; pushing the box up or down loses it. */
export const ROOM = ['#######', '#     #', '# @$ .#', '#     #', '#######'].join('\n');

/** Two moves from the win: 14, then 15. */
export const NEARLY = '1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15';

export const RING = ['*********', '*.......*', '*.*****.*', '*.......*', '*********'].join('\n');

export function arrows(lurd) {
  return Array.from(lurd.toLowerCase(), (letter) => ({ l: LEFT, u: UP, r: RIGHT, d: DOWN })[letter]).join('');
}

export function levelFile(text) {
  return tempFile('levels.xsb', `${text}\n`);
}

export function mazeFile(text) {
  return tempFile('maze.txt', `${text}\n`);
}

/** An open room, with the player at its top left and the box and goal at its bottom right. */
export function hall(side) {
  const row = (text) => `#${text}#`;
  const inner = side - 2;
  const floor = Array.from({ length: inner - 3 }, () => row(' '.repeat(inner)));
  const rows = [row('@'.padEnd(inner)), ...floor, row('$. '.padStart(inner)), row(' '.repeat(inner))];
  return ['#'.repeat(side), ...rows, '#'.repeat(side)].join('\n');
}

/** Runs the built command over pipes. */
export function piped(args, input = '', home = tempFolder()) {
  return spawnSync(process.execPath, [CLI, ...args], {
    input,
    env: environment(home),
    encoding: 'utf8',
    timeout: 60_000,
  });
}
