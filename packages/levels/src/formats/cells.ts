import { MAX_SIDE } from '@gridwise/core/frontend';

// One row of a table, as spreadsheets and programs write it.

const NUMBER = /^[-+]?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?$/i;
/** Just past the limit, where a row is refused. */
const MAX_CELLS = MAX_SIDE + 2;

function separatorOf(row: string): string | RegExp {
  const hasTwo = (separator: string): boolean => row.indexOf(separator) !== row.lastIndexOf(separator);
  if (hasTwo(';')) return ';';
  if (hasTwo('\t') && row.trim().includes('\t') && !/,\s/.test(row)) return '\t';
  if (hasTwo(',')) return ',';
  return hasTwo('|') ? '|' : /[\s,;]+/;
}

/** The cells as they are spelled. An empty cell is one too. */
export function splitCells(row: string): string[] {
  const separator = separatorOf(row);
  if (typeof separator === 'string') return row.split(separator, MAX_CELLS);
  const words = row.trim().split(separator, MAX_CELLS).filter(Boolean);
  if (words.length !== 1) return words;
  // Digits without separators, of which a few may be slips.
  const cells =
    words[0]
      .slice(0, MAX_CELLS)
      .replace(/^["']|["']$/g, '')
      .match(/./gu) ?? [];
  return cells.filter((cell) => /[\d０-９]/.test(cell)).length * 3 > cells.length * 2 ? cells : words;
}

/** Without quotes, and a number in its plainest spelling: `1.0`, `1E+00` and `１` are all `1`. */
export function plainCell(cell: string): string {
  if (cell.length === 1 && cell < '\u0080') return cell.trim();
  const bare = cell
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replaceAll('\ufe0f', '')
    .trim();
  const number = bare.normalize('NFKC');
  return NUMBER.test(number) ? String(Number(number.replace(',', '.'))) : bare;
}

/** Whether a legend could give the cell a meaning. */
export function isSymbol(cell: string): boolean {
  return cell.length === 1 || /^(?:-?\d+|.)$/u.test(cell);
}

/** Three cells or more, and most of those that are filled are numbers or single characters. */
export function isTableRow(cells: readonly string[]): boolean {
  let balance = 0;
  for (const cell of cells) if (cell !== '') balance += isSymbol(cell) ? 1 : -1;
  return cells.length >= 3 && balance > 0;
}

export function indexOfCell(row: string, column: number): number {
  const cells = splitCells(row);
  const step = typeof separatorOf(row) === 'string' ? 1 : 0;
  const after = cells.slice(0, column).reduce((index, cell) => row.indexOf(cell, index) + cell.length + step, 0);
  return Math.min(row.length, Math.max(after, row.indexOf(cells[column]?.trim() ?? '', after)));
}
