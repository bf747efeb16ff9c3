import { packRows } from '../parts/text.tsx';
import { QUIET, styled } from '../terminal/style.ts';
import type { Skin } from './skin.ts';

/** Each sprite with its name, at the size that the board has. */
export function signRows({ look, sprites }: Skin, isLarge: boolean, width: number, most?: number): string[] {
  const signs = look.signs?.slice(0, most) ?? [];
  return packRows(signs, width, 2, ([, name]) => name.length + (isLarge ? 5 : 3)).flatMap((row) =>
    (isLarge ? [0, 1] : [0]).map((y) =>
      row
        .map(([thing, name]) => {
          const { small, large, style } = sprites[thing];
          return `${styled(isLarge ? large[y] : small, style)} ${y ? ' '.repeat(name.length) : styled(name, QUIET)}`;
        })
        .join('  '),
    ),
  );
}
