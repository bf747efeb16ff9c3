import { campaign } from '@gridwise/levels/shipped';

/** 200x200 with 11,048 boxes. The player's row is a clear lane, with one box at its start to push along it. */
export function hugeLevel(): string {
  const side = 200;
  const rows = Array.from({ length: side }, (_, row) => [
    ...(row % (side - 1) ? `#${' '.repeat(side - 2)}#` : '#'.repeat(side)),
  ]);
  rows[101].splice(1, 2, '@', '$');
  rows[101][side - 2] = '.';
  let boxes = 1;
  for (let row = 2; row < side - 2; row++) {
    for (let column = 2 + (row % 3); column < side - 2 && row !== 101 && boxes < 11_048; column += 3) {
      rows[row][column] = '*';
      boxes++;
    }
  }
  return rows.map((row) => row.join('')).join('\n');
}

/** 512x512: a hall with a pillar at every other cell of every other row. */
export function hugeMaze(): string {
  const side = 512;
  const isWall = (row: number, column: number): boolean =>
    row % (side - 1) === 0 || column % (side - 1) === 0 || (row % 2 === 0 && column % 2 === 0);
  const line = (row: number): string =>
    Array.from({ length: side }, (_, column) => (isWall(row, column) ? '*' : '.')).join('');
  return Array.from({ length: side }, (_, row) => line(row)).join('\n');
}

/** The campaign's boards over and over, each with a title. */
export function collection(size: number): string {
  const { levels } = campaign();
  return Array.from(
    { length: size },
    (_, at) => `Copy ${at + 1}\n${levels[at % levels.length].rows.join('\n')}\n`,
  ).join('\n');
}
