import type { Grid, Piece } from '@gridwise/core';
import { rowAndColumn } from '@gridwise/core/frontend';
import { fill, type Pen, slab, stroke, write } from './pen.ts';
import { drawHomeTick } from './pieces.ts';

/** A tile cut from the largest middle part of the picture that has the frame's shape. */
export function drawPictureTile(pen: Pen, picture: ImageBitmap, grid: Grid, { id, home }: Piece): void {
  const side = Math.min(picture.width / grid.width, picture.height / grid.height);
  const [row, column] = rowAndColumn(grid, id - 1);
  const left = (picture.width - side * grid.width) / 2 + column * side;
  const top = (picture.height - side * grid.height) / 2 + row * side;
  const face = slab(1, 1, 98, 98, 9);
  fill(pen, '#fff', face);
  pen.clip(new Path2D(face));
  pen.drawImage(picture, left, top, side, side, 0, 0, 100, 100);
  stroke(pen, '#fff6', 2, face);
  fill(pen, '#000a', slab(6, 9, 29, 20, 10));
  write(pen, '#fff', 15, String(id), 20.5, 19);
  if (home) drawHomeTick(pen);
}
