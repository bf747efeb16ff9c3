import { packRows } from '../parts/text.tsx';
import { QUIET, styled } from '../terminal/style.ts';
import { artSign } from './art-scale.ts';
import type { Skin } from './skin.ts';

/** Each sprite with its name, at the size that the board has. */
export function signRows(skin: Skin, isLarge: boolean, width: number, most?: number): string[] {
  const { look, sprites, hasArt } = skin;
  const signs = look.signs?.slice(0, most) ?? [];
  return packRows(signs, width, 2, ([, name]) => name.length + (isLarge ? 5 : 3)).flatMap((row) =>
    (isLarge ? [0, 1] : [0]).map((y) =>
      row
        .map(([thing, name]) => {
          const { small, large, style } = sprites[thing];
          const runs = isLarge && hasArt ? artSign(thing, skin)[y] : [[isLarge ? large[y] : small, style] as const];
          return `${runs.map((run) => styled(...run)).join('')} ${y ? ' '.repeat(name.length) : styled(name, QUIET)}`;
        })
        .join('  '),
    ),
  );
}
