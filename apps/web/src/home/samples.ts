import { sketch } from '@gridwise/board/frontend';
import type { Piece, Scene } from '@gridwise/core';
import { type GameId, OUTSIDE } from '@gridwise/core/frontend';

function fifteenSample(): Scene {
  const tiles = [1, 2, 3, 4, 5, 6, 11, 7, 13, 9, 0, 8, 10, 14, 15, 12];
  const pieces = tiles.map((id, cell): Piece => ({ id, kind: 'tile', cell, home: id === cell + 1 }));
  return { grid: { width: 4, height: 4, cells: ' '.repeat(16) }, pieces: pieces.filter(({ id }) => id), focus: 0 };
}

function raceSample(): Scene {
  const { grid } = sketch('race', ['*********', '*...*...*', '*.*...*.*', '*.**.**.*', '*.......*', '*********']);
  const pieces = (
    [
      ['stone', 22],
      ['rival', 16],
      ['player', 38],
    ] as const
  ).map(([kind, cell], id): Piece => ({ id, kind, cell, home: false }));
  return { grid, pieces, focus: 0 };
}

function sokobanSample(): Scene {
  const scene = sketch('sokoban', [' ###### ', '##  * ##', '# @$  .#', '# $ #. #', '########']);
  const cells = scene.grid.cells.replace(/^ (#+) /, `${OUTSIDE}$1${OUTSIDE}`);
  return { ...scene, grid: { ...scene.grid, cells } };
}

/** The pictures of the games on the home page, which the board draws in the player's theme. */
export const SAMPLES: Readonly<Record<GameId, () => Scene>> = {
  fifteen: fifteenSample,
  race: raceSample,
  sokoban: sokobanSample,
};
