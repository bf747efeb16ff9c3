import type { SokobanEntry } from '@gridwise/levels';

/** Levels to draw in rows of `across`, with cells of `cell` pixels. */
export interface Block {
  readonly title: string;
  readonly levels: readonly SokobanEntry[];
  readonly across: number;
  readonly cell: number;
}

const [WIDTH, HEADING, CAPTION] = [1080, 40, 26];

/** Each layer is one path: the marks that it draws, its colour, and its square's side in cells. */
const LAYERS = [
  { marks: '#', colour: '#55607a', side: 1 },
  { marks: '.*+', colour: '#9fdcae', side: 0.9 },
  { marks: '$*', colour: '#c9741b', side: 0.6 },
  { marks: '@+', colour: '#0b62c4', side: 0.5 },
];

function drawBoard({ rows }: SokobanEntry): string {
  return LAYERS.map(({ marks, colour, side }) => {
    const inset = (1 - side) / 2;
    const squares = rows.flatMap((row, y) =>
      [...row].map((mark, x) => (marks.includes(mark) ? `M${x + inset} ${y + inset}h${side}v${side}h-${side}z` : '')),
    );
    return `<path fill="${colour}" d="${squares.join('')}"/>`;
  }).join('');
}

/** One SVG with a small picture and the title of every level. */
export function drawSheet(blocks: readonly Block[]): string {
  const parts: string[] = [];
  let top = 0;
  for (const { title, levels, across, cell } of blocks) {
    parts.push(`<text x="${WIDTH / 2}" y="${top + 26}" font-size="18">${title}</text>`);
    top += HEADING;
    for (let first = 0; first < levels.length; first += across) {
      const row = levels.slice(first, first + across);
      top += cell * Math.max(...row.map(({ height }) => height));
      for (const [column, entry] of row.entries()) {
        const middle = ((column + 0.5) * WIDTH) / across;
        const corner = `${middle - (cell * entry.width) / 2} ${top - cell * entry.height}`;
        parts.push(`<g transform="translate(${corner}) scale(${cell})">${drawBoard(entry)}</g>`);
        parts.push(`<text x="${middle}" y="${top + 14}">${entry.number} ${entry.title}</text>`);
      }
      top += CAPTION;
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${top}" font-family="sans-serif" font-size="11" text-anchor="middle">`,
    `<title>${blocks.map(({ title }) => title).join(' and ')}</title>`,
    `<rect width="${WIDTH}" height="${top}" fill="#fff"/>`,
    ...parts,
    '</svg>\n',
  ].join('\n');
}
