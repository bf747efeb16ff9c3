import { checkLevel, fifteen, race, type Scene } from '@gridwise/core';
import { FLOOR, type GameId, WALL } from '@gridwise/core/frontend';
import { levelScene } from '../../parts/preview.tsx';

const MAZE = [
  '*******************',
  '*.....*.....*.....*',
  '*.***.*.***.*.***.*',
  '*.*.............*.*',
  '*.*.***.*.*.***.*.*',
  '*.....*.*.*.*.....*',
  '***.*...*.*...*.***',
  '*...*.***.***.*...*',
  '*.***.........***.*',
  '*.....***.***.....*',
  '*******************',
];

const LEVEL = ['  ##### ', '###   ##', '#  $#. #', '# @$ * #', '##  #. #', ' #######'];

/** A glimpse of each game, for the menu. */
export const SAMPLES: Readonly<Record<GameId, () => Scene | null>> = {
  fifteen() {
    const frame = [
      [1, 2, 3, 4],
      [5, 6, 11, 7],
      [9, 10, 0, 8],
      [13, 14, 15, 12],
    ];
    return fifteen.scene(fifteen.start({ frame }, 0));
  },
  race() {
    const cells = MAZE.join('').replaceAll('*', WALL).replaceAll('.', FLOOR);
    const maze = { width: MAZE[0].length, height: MAZE.length, cells };
    return race.scene(race.start({ maze, position: { player: 98, rival: 148, stone: 28 } }, 0));
  },
  sokoban() {
    const level = checkLevel(LEVEL);
    return level.ok ? levelScene(level.value) : null;
  },
};
