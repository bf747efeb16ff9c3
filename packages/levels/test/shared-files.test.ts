import { readFileSync } from 'node:fs';
import { verifySolution } from '@gridwise/core';
import { describe, expect, test } from 'vitest';
import { hasSharedData, sharedData } from '../../../testing/shared-data.js';
import { readLevelBytes } from '../src/bytes.ts';
import { readLevels, writeLevels } from '../src/index.ts';
import { problemsOf } from './support.ts';

function table(path) {
  if (!hasSharedData) return [];
  const [head, ...rows] = readFileSync(sharedData(path), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(head.map((name, column) => [name, row[column]])));
}

const open = (path) => readLevelBytes(readFileSync(sharedData(path)));
const validOf = (file) => file.levels.filter((entry) => entry.level ?? entry.maze);
const errorsOf = (file) => problemsOf(file).filter(({ severity }) => severity === 'error');
const verdicts = (file) =>
  file.levels.flatMap(({ number, level, solutions }) =>
    solutions.map(({ moves }) => ({ number, ...verifySolution(level, moves) })),
  );

describe.skipIf(!hasSharedData)('the public files', () => {
  const index = table('files/INDEX.tsv');

  test.each(index.filter((row) => row.levels))('$file', (row) => {
    const file = open(`files/${row.file}`);
    expect([file.levels.length, validOf(file).length]).toEqual([Number(row.levels), Number(row.valid)]);
    expect(file.problems).toEqual([]);
    const [first, last] = [file.levels[0], file.levels.at(-1)];
    if (row.width) {
      const expected = [row.width, row.height, row['corridor cells'], row.regions].map(Number);
      expect([first.width, first.height, first.cells, first.regions]).toEqual(expected);
    } else {
      expect(first.title).toBe(row['first title']);
      expect(last.title.replace(/ '.*'$/, '')).toBe(row['last title']);
    }
    const position = /(?:refused|open) at line (\d+) column (\d+)/.exec(
      row['expected outcome'] + row['what it exercises'],
    );
    if (position) expect(errorsOf(file)[0]).toMatchObject({ line: Number(position[1]), column: Number(position[2]) });
  });

  test.each(index.filter((row) => !row.levels))('$file is no level file', (row) => {
    expect(open(`files/${row.file}`).kind).toBeNull();
  });

  test.each(index.filter((row) => row['first title']))('$file survives every format', (row) => {
    const file = open(`files/${row.file}`);
    const boards = ({ levels }) => levels.map(({ rows, level }) => [rows, level !== null]);
    const names = ({ levels }) => levels.map(({ title, author }) => [title, author]);
    for (const format of ['xsb', 'sok', 'slc', 'numeric']) {
      const again = readLevels(writeLevels(file, format).value.text);
      expect(boards(again)).toEqual(boards(file));
      if (format !== 'numeric') expect(names(again)).toEqual(names(file));
    }
  });

  test('193 of the 196 move lists in original-and-extra.sok solve their level', () => {
    const all = verdicts(open('files/sokoban/original-and-extra.sok'));
    expect(all).toHaveLength(196);
    expect(all.filter(({ solved }) => !solved).map(({ number, error }) => [number, error])).toEqual([
      [16, null],
      [18, null],
      [19, null],
    ]);
  });

  test('of the 13 move lists in jsoko-parsing.sok, 10 solve, one of them before its end, and 1 holds an illegal move', () => {
    const file = open('files/sokoban/jsoko-parsing.sok');
    const all = verdicts(file);
    expect([all.length, all.filter(({ solved }) => solved).length]).toEqual([13, 10]);
    expect(all.filter(({ leftOver }) => leftOver)).toHaveLength(1);
    expect(all.filter(({ error }) => error)).toHaveLength(1);
    expect(file.levels.slice(3, 6).map(({ title }) => title)).toEqual([null, 'level 05', 'xxx']);
  });
});

describe.skipIf(!hasSharedData)('the small cases', () => {
  test.each(table('cases/EXPECTED.tsv'))('$file', (row) => {
    const file = open(`cases/${row.file}`);
    expect([file.kind, file.levels.length, validOf(file).length]).toEqual([row.kind, +row.levels, +row.valid]);
    expect(errorsOf(file).length > 0).toBe(row.exit === '1');
    expect(file.levels.map(({ title }) => title).join('|')).toBe(row.titles);
    const [{ width, height }] = file.levels;
    const boxes = validOf(file).map((entry) => entry.boxes);
    expect(file.kind === 'maze' ? `${width}x${height}` : boxes.join('|')).toBe(row.boxes);
    if (row.problem_line)
      expect(errorsOf(file)[0]).toMatchObject({ line: +row.problem_line, column: +row.problem_column });
  });
});
