import { display, toFrame } from '../games/fifteen/frame.ts';
import { levelRows } from '../games/sokoban/level.ts';
import { FLOOR, toRows, WALL } from '../grid.ts';
import type { PieceKind, Scene } from '../scene.ts';

const RUNNERS: Readonly<Partial<Record<PieceKind, string>>> = { player: 'M', rival: 'L', stone: 'S' };

export interface SceneText {
  readonly rows: readonly string[];
  /** What the characters stand for. */
  readonly key: string;
}

/** The board in plain characters, for pipes and screen readers. */
export function sceneText({ grid, pieces }: Scene): SceneText {
  const last = pieces.at(-1);
  if (!last) return { rows: [], key: '' };
  if (last.kind === 'tile') {
    const tiles = new Array<number>(grid.cells.length).fill(0);
    for (const { id, cell } of pieces) tiles[cell] = id;
    return { rows: display(toFrame(tiles, grid.width)).split('\n'), key: 'The dot is the gap.' };
  }
  if (last.kind === 'keeper') {
    const rows = levelRows({ grid, boxes: pieces.slice(0, -1).map(({ cell }) => cell), player: last.cell });
    return { rows, key: '@ you, # wall, $ box, . goal, * box on a goal, + you on a goal' };
  }
  const marks = grid.cells.replaceAll(WALL, '*').replaceAll(FLOOR, '.').split('');
  for (const { kind, cell } of pieces) marks[cell] = marks[cell] === 'L' ? 'B' : (RUNNERS[kind] ?? '');
  return { rows: toRows(grid, marks.join('')), key: 'M and L the runners, B both, S the stone, * wall, . corridor' };
}
