import { type Run, solvedWithin } from './sets.ts';

export interface Panel {
  readonly title: string;
  readonly ours: readonly Run[];
  readonly theirs: readonly Run[] | null;
}

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [400, 250, 45, 35, 380, 210];
const EARLIEST = 0.01;
const COLOURS = { ours: '#0b62c4', theirs: '#c4530b' };

function text(x: number, y: number, words: string | number, more: string = ''): string {
  const safe = String(words).replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${more}>${safe}</text>`;
}

function drawPanel({ title, ours, theirs }: Panel, limit: number, peer: string): string[] {
  const x = (seconds: number): number =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(Math.max(1, seconds / EARLIEST))) / Math.log(limit / EARLIEST));
  const y = (count: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * count) / ours.length);
  const curve = (runs: readonly Run[], name: string, colour: string, line: number): string => {
    const times = runs.flatMap((run) => (run && run.seconds <= limit ? [run.seconds] : [])).sort((a, b) => a - b);
    const steps = times.map((seconds, at) => `H${x(seconds)}V${y(at + 1)}`).join('');
    const path = `<path d="M${LEFT} ${BOTTOM}${steps}H${RIGHT}" fill="none" stroke="${colour}" stroke-width="2"/>`;
    return path + text(RIGHT - 5, line, `${name}: ${solvedWithin(runs, limit)}`, `fill="${colour}" text-anchor="end"`);
  };
  const rule = (path: string): string => `<path d="${path}" stroke="#ddd"/>`;
  return [
    text(LEFT, TOP - 12, title, 'font-weight="bold"'),
    ...[0.01, 0.1, 1, 10, 100]
      .filter((seconds) => seconds <= limit)
      .map((at) => rule(`M${x(at)} ${TOP}V${BOTTOM}`) + text(x(at), BOTTOM + 18, `${at} s`, 'text-anchor="middle"')),
    ...[0, Math.round(ours.length / 2), ours.length].map(
      (count) => rule(`M${LEFT} ${y(count)}H${RIGHT}`) + text(LEFT - 6, y(count) + 4, count, 'text-anchor="end"'),
    ),
    curve(ours, 'gridwise', COLOURS.ours, BOTTOM - 26),
    theirs ? curve(theirs, peer, COLOURS.theirs, BOTTOM - 8) : '',
  ];
}

/** Levels solved against time, on a logarithmic axis, as SVG with a panel for each set. */
export function plot(panels: readonly Panel[], limit: number, peer: string): string {
  const size = `${WIDTH * Math.min(2, panels.length)} ${HEIGHT * Math.ceil(panels.length / 2)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="sans-serif" font-size="13">`,
    '<title>Levels solved against time</title><rect width="100%" height="100%" fill="#fff"/>',
    ...panels.flatMap((panel, at) => [
      `<g transform="translate(${(at % 2) * WIDTH} ${(at >> 1) * HEIGHT})">`,
      ...drawPanel(panel, limit, peer),
      '</g>',
    ]),
    '</svg>\n',
  ].join('\n');
}
