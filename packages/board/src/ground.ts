import type { Grid, Piece } from '@gridwise/core';
import { GOAL, OUTSIDE, WALL } from '@gridwise/core/frontend';
import type { Pen } from './art/pen.ts';
import { drawGoal, drawWall } from './art/terrain.ts';
import { type Camera, placeOf, type Range } from './camera.ts';
import type { Skin } from './skin.ts';
import { blankPen, sprite } from './sprites.ts';

/** The side of a cached patch of ground, in device pixels. */
export const PATCH = 256;

function paintCell(pen: Pen, skin: Skin, grid: Grid, size: number, column: number, row: number): void {
  const at = (right: number, down: number): string =>
    (column + right >= 0 && column + right < grid.width && grid.cells[(row + down) * grid.width + column + right]) ||
    OUTSIDE;
  const [x, y, here] = [column * size, row * size, at(0, 0)];
  const glyphs = skin.walls === 'glyphs';
  if (here === OUTSIDE && !glyphs) return;
  pen.fillStyle = (column + row) % 2 ? skin.floorAlt : skin.floor;
  if (here !== WALL || glyphs) pen.fillRect(x, y, size, size);
  if (here === WALL) {
    // A rounded corner shows the floor behind it, but not on the board's rim.
    const half = Math.ceil(size / 2);
    for (const right of [-1, 1]) {
      for (const down of [-1, 1]) {
        if ([at(right, 0), at(0, down)].some((cell) => cell === WALL || cell === OUTSIDE)) continue;
        pen.fillRect(right < 0 ? x : x + size - half, down < 0 ? y : y + size - half, half, half);
      }
    }
    const [up, right, down, left] = [at(0, -1), at(1, 0), at(0, 1), at(-1, 0)].map((cell) => cell === WALL);
    const name = `wall ${up} ${right} ${down} ${left}`;
    pen.drawImage(
      sprite(skin, size, name, (own) => drawWall(own, skin, { up, right, down, left })),
      x,
      y,
    );
  } else if (glyphs && skin.look.ground === 'maze') {
    pen.fillStyle = skin.wall;
    pen.fillRect(x + size * 0.45, y + size * 0.45, size * 0.1, size * 0.1);
  } else if (!glyphs && at(0, -1) === WALL) {
    pen.fillStyle = '#00000016';
    pen.fillRect(x, y, size, Math.round(size * 0.14));
  }
  if (here === GOAL)
    pen.drawImage(
      sprite(skin, size, 'goal', (own) => drawGoal(own, skin)),
      x,
      y,
    );
}

/** Pieces that lie still, and so can be painted with the ground. */
export interface Resting {
  readonly pieces: readonly Piece[];
  imageOf(piece: Piece): HTMLCanvasElement;
}

interface Patch {
  readonly image: HTMLCanvasElement;
  readonly pieces: readonly Piece[];
}

export type Ground = (pen: Pen, camera: Camera, range: Range, resting: Resting) => void;

function isSame(a: readonly Piece[], b: readonly Piece[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ cell, home, kind }, at) => cell === b[at].cell && home === b[at].home && kind === b[at].kind)
  );
}

/** Draws walls, floor, goals and resting pieces from patches, which are painted as they come into sight or change. */
export function createGround(skin: Skin, grid: Grid, size: number): Ground {
  const span = Math.ceil(PATCH / size);
  let patches = new Map<number, Patch>();

  function paintPatch(corner: number, pieces: readonly Piece[], { imageOf }: Resting): Patch {
    const { x: left, y: top } = placeOf(grid, corner);
    const [width, height] = [Math.min(span, grid.width - left), Math.min(span, grid.height - top)];
    const pen = blankPen(width * size, height * size);
    pen.translate(-left * size, -top * size);
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) paintCell(pen, skin, grid, size, column, row);
    }
    for (const piece of pieces) {
      const { x, y } = placeOf(grid, piece.cell);
      pen.drawImage(imageOf(piece), x * size, y * size);
    }
    return { image: pen.canvas, pieces };
  }

  return (pen, camera, range, resting) => {
    // A patch is known by the cell in its top left corner.
    const inSight = new Map<number, Piece[]>();
    for (let top = range.top - (range.top % span); top < range.bottom; top += span) {
      for (let left = range.left - (range.left % span); left < range.right; left += span)
        inSight.set(top * grid.width + left, []);
    }
    for (const piece of resting.pieces) {
      const [column, row] = [piece.cell % grid.width, Math.floor(piece.cell / grid.width)];
      inSight.get((row - (row % span)) * grid.width + column - (column % span))?.push(piece);
    }
    const before = patches;
    patches = new Map();
    for (const [corner, pieces] of inSight) {
      const known = before.get(corner);
      const patch = known && isSame(known.pieces, pieces) ? known : paintPatch(corner, pieces, resting);
      const { x, y } = placeOf(grid, corner);
      patches.set(corner, patch);
      pen.drawImage(patch.image, camera.x + x * size, camera.y + y * size);
    }
  };
}
