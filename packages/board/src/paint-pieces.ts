import type { Piece } from '@gridwise/core';
import { oval, type Pen, stroke } from './art/pen.ts';
import { drawPictureTile } from './art/picture-tile.ts';
import { drawPiece } from './art/pieces.ts';
import { type Camera, type Point, placeOf, type Range, towardEdge } from './camera.ts';
import { along, type Motion, shareDone } from './motion.ts';
import type { Sight } from './sight.ts';
import type { Skin } from './skin.ts';
import { sprite } from './sprites.ts';

/** Runners and gems are never drawn smaller than this many CSS pixels, except in a small preview. */
const MIN_FIGURE = 20;

function leastFigure({ canvas }: Pen): number {
  return Math.min(MIN_FIGURE * devicePixelRatio, canvas.width / 16);
}

/** Runs `draw` in artwork units, with the origin at the top left of a cell. */
export function inCell(pen: Pen, { x, y, size }: Camera, place: Point, draw: () => void): void {
  pen.save();
  pen.translate(x + place.x * size, y + place.y * size);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

/** A runner or a gem. Two on one cell stand side by side, and one out of sight waits at the edge in a ring. */
function paintFigure(pen: Pen, { skin, scene }: Sight, camera: Camera, piece: Piece, place: Point): void {
  const isGem = skin.look.pieces[piece.kind].shape === 'gem';
  const shares = !isGem && scene.pieces.some((other) => other !== piece && other.cell === piece.cell);
  const scale = skin.walls === 'glyphs' ? 1 : 1.3;
  const least = leastFigure(pen);
  const side = Math.round(Math.max(camera.size * scale, least) * (shares ? 0.8 : 1));
  const aside = shares ? side * (Object.keys(skin.look.pieces)[0] === piece.kind ? -0.3 : 0.3) : 0;
  const x = camera.x + (place.x + 0.5) * camera.size + aside;
  const y = camera.y + (place.y + 0.5) * camera.size - (isGem ? 0 : (side * (scale - 1)) / 2.6);
  const isOut = x < 0 || y < 0 || x > pen.canvas.width || y > pen.canvas.height;
  const { x: left, y: top } = isOut ? towardEdge(pen.canvas, { x, y }, side * 0.7) : { x, y };
  if (isOut) {
    pen.fillStyle = skin.floor;
    pen.fill(new Path2D(oval(left, top, side * 0.62)));
    stroke(pen, skin.ink, devicePixelRatio * 1.5, oval(left, top, side * 0.62));
  }
  const image = sprite(skin, side, piece.kind, (own) => drawPiece(own, skin, piece, 'down'));
  pen.drawImage(image, Math.round(left - side / 2), Math.round(top - side / 2));
}

export function imageOf(skin: Skin, piece: Piece, side: number, { facing }: Motion): HTMLCanvasElement {
  const variant = { tile: piece.id, walker: facing }[skin.look.pieces[piece.kind].shape as string];
  const name = `${piece.kind} ${piece.home} ${piece.band} ${variant}`;
  return sprite(skin, side, name, (own) => drawPiece(own, skin, piece, facing));
}

/** The blocks near the range that lie still go into the ground, so that a frame doesn't draw hundreds one by one. */
export function sortPieces(
  { skin, scene }: Sight,
  motion: Motion,
  range: Range | null,
  reach: number,
): { resting: Piece[]; loose: number[] } {
  const { pieces, grid } = scene;
  const resting: Piece[] = [];
  const loose: number[] = [];
  for (let index = 0; index < pieces.length; index++) {
    const { kind, cell } = pieces[index];
    if (skin.look.pieces[kind].shape !== 'block') loose.push(index);
    else if (!range || cell < (range.top - reach) * grid.width || cell >= (range.bottom + reach) * grid.width) continue;
    else if (motion.flights.has(index)) loose.push(index);
    else resting.push(pieces[index]);
  }
  return { resting, loose };
}

export function paintPieces(
  pen: Pen,
  sight: Sight,
  camera: Camera,
  motion: Motion,
  now: number,
  indexes: readonly number[],
  hasArtwork: boolean,
): void {
  const { skin, scene, picture } = sight;
  const { grid } = scene;
  const { x, y, size } = camera;
  for (const index of indexes) {
    const piece = scene.pieces[index];
    const { shape } = skin.look.pieces[piece.kind];
    const flight = motion.flights.get(index);
    const place = flight ? along(flight, shareDone(flight, now)) : placeOf(grid, piece.cell);
    if (piece.kind === 'tile' && picture) {
      inCell(pen, camera, place, () => drawPictureTile(pen, picture, grid, piece));
    } else if (shape !== 'runner' && shape !== 'gem') {
      const side = hasArtwork ? size : Math.round(Math.max(size, leastFigure(pen)));
      const inset = (size - side) / 2;
      pen.drawImage(
        imageOf(skin, piece, side, motion),
        Math.round(x + place.x * size + inset),
        Math.round(y + place.y * size + inset),
      );
    } else paintFigure(pen, sight, camera, piece, place);
  }
}
