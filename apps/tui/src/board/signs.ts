import type { GameId } from '@gridwise/core/frontend';
import { packRows } from '../parts/text.tsx';
import { QUIET, styled } from '../terminal/style.ts';
import type { Theme, Thing } from './themes.ts';

/** What the sprites of each game stand for. The first three are enough to start with. */
export const SIGNS: Readonly<Record<GameId, readonly (readonly [Thing, string])[]>> = {
  fifteen: [],
  race: [
    ['player', 'you'],
    ['rival', 'rival'],
    ['stone', 'stone'],
    ['trail', 'it jumped from here'],
    ['nearerPlayer', 'M is nearer'],
    ['nearerRival', 'L is nearer'],
  ],
  sokoban: [
    ['keeper', 'you'],
    ['box', 'box'],
    ['goal', 'goal'],
    ['placed', 'box on a goal'],
    ['dead', 'dead square'],
    ['reachable', 'the picked box can go here'],
    ['target', 'the hinted box goes here'],
  ],
};

/** Each sprite with its name, at the size that the board has. */
export function signRows(signs: (typeof SIGNS)[GameId], { sprites }: Theme, isLarge: boolean, width: number): string[] {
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
