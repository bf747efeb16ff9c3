import type { Play, View } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { Region } from '../../parts/region.tsx';
import { Line } from '../../parts/text.tsx';
import type { Area } from '../../terminal/painter.ts';
import { ACCENT, QUIET, STRONG, type Style, styled } from '../../terminal/style.ts';

const M: Style = { fg: 208, bold: true };
const L: Style = { fg: 34, bold: true };

/** The two parts differ in their glyphs too, so a bar can be read without colour. */
export function bar(fraction: number, width: number, done: Style = ACCENT, rest: Style = QUIET): string {
  const filled = Math.round(Math.min(1, Math.max(0, fraction)) * Math.max(0, width));
  return styled('='.repeat(filled), done) + styled('-'.repeat(Math.max(0, width - filled)), rest);
}

export function meterRow({ chance, exact }: NonNullable<View['meter']>, width: number): string {
  const percent = `${exact ? '' : '~'}${Math.round(chance * 100)}%`.padStart(5);
  return `${styled('M', M)}${styled(percent, STRONG)} ${bar(chance, width - 9, M, L)} ${styled('L', L)}`;
}

/** A click on the bar goes to that move. */
export function Timeline({ view, play, width }: { view: View; play: Play; width: number }): ReactElement {
  if (!view.timeline?.length) return <Line />;
  const { at, length } = view.timeline;
  const label = ` ${String(at).padStart(String(length).length)}/${length}`;
  const steps = Math.max(1, width - label.length - 1);
  const knob = Math.round((at / length) * steps);
  const track =
    styled(`${'='.repeat(knob)}o`, at < length || view.playback ? ACCENT : QUIET) +
    styled('-'.repeat(steps - knob) + label, QUIET);
  return (
    <Region flexShrink={0} width={width} click={(x) => play.seek(Math.round(Math.min(1, x / steps) * length))}>
      <Line>{track}</Line>
    </Region>
  );
}

/** A braille character is 2 dots by 4; these are the bits of each column's dots, from the top. */
const DOTS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];
const AXIS = 5;

function chartRows(chances: readonly number[], at: number, { width, height }: Area): string[] {
  const [columns, rows] = [Math.max(1, width - AXIS), Math.max(1, height - 1)];
  const last = Math.max(1, chances.length - 1);
  const cells = Array.from({ length: rows }, () => new Uint8Array(columns));
  for (let x = 0; x < columns * 2; x++) {
    const chance = chances[Math.min(chances.length - 1, Math.round((x / (columns * 2 - 1)) * last))];
    for (let y = Math.round((1 - chance) * (rows * 4 - 1)); y < rows * 4; y++)
      cells[y >> 2][x >> 1] |= DOTS[x % 2][y % 4];
  }
  const plot = cells.map((row, y) => {
    const label = y === 0 ? '100%' : y === rows - 1 ? '0%' : '';
    const dots = Array.from(row, (bits) => (bits ? String.fromCharCode(0x2800 + bits) : ' ')).join('');
    return styled(`${label.padStart(AXIS - 1)}|`, QUIET) + styled(dots, M);
  });
  return [...plot, ' '.repeat(AXIS + Math.round((Math.min(at, last) / last) * (columns - 1))) + styled('^', STRONG)];
}

/** M's win chance round by round, with a pointer at the round that the board shows. */
export function Chart({ chances, at, play }: { chances: readonly number[]; at: number; play: Play }): ReactElement {
  const seek = (x: number, _: number, { width }: Area): void =>
    play.seek(Math.round((Math.max(0, x - AXIS) / Math.max(1, width - AXIS - 1)) * (chances.length - 1)));
  return <Region height={5} flexShrink={0} draw={(area) => chartRows(chances, at, area)} click={seek} />;
}
