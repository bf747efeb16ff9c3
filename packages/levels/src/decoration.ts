/**
 * The rows without the goals and boxes that lie outside the walls, and the place of the first of those. Null where
 * there are none. A room that is walled in on all sides is not outside, even if the player can't get there.
 */
export function withoutDecoration(rows: readonly string[]): { rows: string[]; first: [number, number] } | null {
  // A margin of floor joins all that is outside.
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0) + 2;
  const text = ['', ...rows, ''].map((row) => ` ${row}`.padEnd(width)).join('');
  const isOutside = new Uint8Array(text.length).fill(1, 0, 1);
  const found: number[] = [];
  for (const open = [0]; open.length > 0; ) {
    const cell = open.pop() as number;
    if (text[cell] === '$' || text[cell] === '.') found.push(cell);
    for (const next of [cell - width, cell - 1, cell + 1, cell + width]) {
      if (isOutside[next] !== 0 || text[next] === '#') continue;
      isOutside[next] = 1;
      open.push(next);
    }
  }
  if (found.length === 0) return null;
  const first = found.reduce((least, cell) => Math.min(least, cell));
  const clear = (row: string, at: number): string =>
    row.replace(/[$.]/g, (mark, column: number) => (isOutside[(at + 1) * width + column + 1] ? ' ' : mark));
  return { rows: rows.map(clear), first: [Math.floor(first / width) - 1, (first % width) - 1] };
}
