import { expect, test } from 'vitest';
import { readLevelBytes } from '../src/bytes.ts';
import { MAX_FILE_BYTES } from '../src/frontend.ts';
import { readLevels, readMoves } from '../src/index.ts';
import { errorAt, firstError, maze, SMALL, slc, sokoban, xmlLevel } from './support.ts';

const corridor = (width) => `${width}#|#@$.${width - 5}-#|${width}#`;
const nested = (depth, inner) => '('.repeat(depth) + inner + ')'.repeat(depth);
const ring = (width) => `${'*'.repeat(width)}\n*${'.'.repeat(width - 2)}*\n${'*'.repeat(width)}`;

test('what is just within the limits is read', () => {
  expect(sokoban(corridor(1024)).levels[0]).toMatchObject({ width: 1024, problems: [] });
  expect(sokoban('5#|#@$.#|1022(5#|)').levels[0]).toMatchObject({ height: 1024, problems: [] });
  expect(sokoban(`${nested(32, '5#')}|#@$.#|5#`).levels[0].problems).toEqual([]);
  expect(maze(ring(1024))).toMatchObject({ width: 1024, problems: [] });
});

test.each([
  ['too wide', corridor(1025), '1024 cells'],
  ['too tall', '5#|#@$.#|1023(5#|)', '1024 cells'],
  ['gigabytes of run length', '99999(99999(99999#))|#@$.#|5#', '1024 cells'],
  ['a count past all numbers', `${'9'.repeat(400)}(#@$.#|)`, '1024 cells'],
  ['too deep', `${nested(33, '5#')}|#@$.#|5#`, 'limit of 32'],
])('a level that is %s is broken, and the next one plays', (_, board, words) => {
  const { levels } = sokoban(`${board}\n\n${SMALL}`);
  expect(levels.map(({ problems }) => problems)).toEqual([[errorAt(1, expect.any(Number), words)], []]);
});

test.each([
  ['999999999(lr)', '16 MB'],
  [nested(33, 'r'), 'limit of 32'],
])('the moves %s are refused, and their level plays', (moves, words) => {
  const { problems, levels } = sokoban(`${SMALL}\n\n${moves}`);
  expect([problems, levels[0].problems, levels[0].solutions]).toEqual([[errorAt(5, 1, words)], [], []]);
  expect(readMoves(moves).error).toContain(words);
});

test.each([
  ['levels', () => '3#|#@#|3#\n\n'.repeat(100_001), '100,000 levels'],
  ['numeric maps', () => '111\n151\n111\n\n'.repeat(100_001), '100,000 levels'],
  ['XML levels', () => slc('<Level/>'.repeat(100_001)), '100,000 levels'],
  ['expanded boards', () => '1000(999#@|)\n\n'.repeat(17), '16 MB'],
  ['expanded moves', () => SMALL + '\n\n9000000r'.repeat(2), '16 MB'],
  ['move lists', () => SMALL + '\n\nr'.repeat(500_001), '500,000'],
  ['padding', () => '1023#@|1023(#|)\n\n'.repeat(33), '32 million cells'],
  ['nested XML', () => slc('<a>'.repeat(100_000)), 'limit'],
  ['lines in one board', () => '#@#\n'.repeat(100_001), '1024 cells'],
  ['a lone run', () => '99999999999#', 'limit'],
])('a file with too much of %s is refused', (_, text, words) => {
  expect(readLevels(text())).toMatchObject({ kind: null, problems: [{ message: expect.stringContaining(words) }] });
});

test.each([
  ['a maze', ring(1025)],
  ['a tall maze', '***\n'.repeat(1025)],
  ['a Moving AI map', 'type octile\nheight 99999\nwidth 99999\nmap\n...'],
  ['a numeric map', `${'1'.repeat(1025)}\n15431\n11111`],
  ['a tall numeric map', '151\n'.repeat(1025)],
  ['an XML level', slc(xmlLevel('', `${'#'.repeat(1025)}\n${SMALL}`))],
  ['an XML level of nested tags', slc(`<Level>${'<a>'.repeat(100_000)}</Level>`)],
])('%s is held to the limit of a side', (_, text) => {
  expect(firstError(text).message).toContain('1024 cells');
});

test('the deepest XML that reaches the parser is a problem, not an overflow', () => {
  expect(firstError(slc(`<Level>${'<a>'.repeat(3060)}</Level>`)).message).toContain('broken XML');
});

test('a line end on the seam of two pieces of text is one line end', () => {
  expect(firstError(`${' '.repeat(65_535)}\r\n#####\r\n#@$$#\r\n#####`).line).toBe(2);
});

test('too many bytes are refused', () => {
  expect(readLevelBytes(new Uint8Array(MAX_FILE_BYTES + 1)).problems).toEqual([errorAt(null, null, '16 MB')]);
});
