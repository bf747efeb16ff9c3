import type { Size } from '../../../grid.ts';
import { reflectCell } from './board.ts';

/** Splits the tiles into three patterns of up to six: for each tile in turn, 0, 1 or 2. */
export type Partition = readonly number[];

/** Small tables are ready at once. Large ones take several times as long, and search several times as fast. */
export type Tier = 'small' | 'large';

/** By rows x columns, a partition for each view. A square has one, since its second view is its reflection. */
const LARGE: Readonly<Record<string, readonly string[]>> = {
  '4x4': ['2111 2111 2000 000'],
  '5x3': ['000 000 111 111 22', '220 000 001 111 11'],
  '7x2': ['00 00 00 11 11 11 2', '20 00 00 01 11 11 1'],
  '8x2': ['00 00 00 11 11 11 22 2', '22 20 00 00 01 11 11 1'],
};

export function hasLargeTier({ width, height }: Size): boolean {
  return `${height}x${width}` in LARGE;
}

/** For a frame that is no wider than it is high. The small tier has thirds of the tiles, by rows and by columns. */
export function partitionsOf(size: Size, tier: Tier): Partition[] {
  const { width, height } = size;
  if (tier === 'large') return LARGE[`${height}x${width}`].map((text) => Array.from(text.replaceAll(' ', ''), Number));
  const tiles = width * height - 1;
  const byRows = Array.from({ length: tiles }, (_, home) => Math.floor((3 * home) / tiles));
  return width === height ? [byRows] : [byRows, byRows.map((_, home) => byRows[reflectCell(size, home)])];
}
