import type { Piece, Scene } from '@gridwise/core';
import type { Mark } from '@gridwise/core/frontend';
import { drawMark, drawShade } from './art/marks.ts';
import { oval, type Pen, stroke } from './art/pen.ts';
import { drawPictureTile } from './art/picture-tile.ts';
import { drawPiece } from './art/pieces.ts';
import { drawTray } from './art/terrain.ts';
import { type Camera, type Point, placeOf, type Range, rangeInSight, towardEdge } from './camera.ts';
import { createGround } from './ground.ts';
import { along, type Motion, shareDone } from './motion.ts';
import { createOverview } from './overview.ts';
import type { Skin } from './skin.ts';
import { sprite } from './sprites.ts';

/** All that is on a board. */
export interface Sight {
  readonly skin: Skin;
  readonly scene: Scene;
  readonly marks?: readonly Mark[];
  readonly shades?: Uint8Array | null;
  readonly picture?: ImageBitmap | null;
}

export type Painter = (sight: Sight, camera: Camera, motion: Motion, now: number) => void;

/** Cells under this many device pixels, or more of them in sight than this, are drawn as an overview. */
const MIN_ARTWORK = 7;
const MAX_ARTWORK_CELLS = 8000;

/** Runners and gems are never drawn smaller than this many CSS pixels, except in a small preview. */
const MIN_FIGURE = 20;

/** Remembers what `make` gave for the last arguments. */
function latest<Inputs extends unknown[], Value>(make: (...inputs: Inputs) => Value): (...inputs: Inputs) => Value {
  let last: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (!last?.inputs.every((input, at) => input === inputs[at])) last = { inputs, value: make(...inputs) };
    return last.value;
  };
}

function leastFigure({ canvas }: Pen): number {
  return Math.min(MIN_FIGURE * devicePixelRatio, canvas.width / 16);
}

/** Runs `draw` in artwork units, with the origin at the top left of a cell. */
function inCell(pen: Pen, { x, y, size }: Camera, place: Point, draw: () => void): void {
  pen.save();
  pen.translate(x + place.x * size, y + place.y * size);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

function paintShades(pen: Pen, { skin, scene, shades }: Sight, { x, y, size }: Camera, range: Range): void {
  if (!shades) return;
  const images: HTMLCanvasElement[] = [];
  for (let row = range.top; row < range.bottom; row++) {
    for (let column = range.left; column < range.right; column++) {
      const shade = shades[row * scene.grid.width + column];
      if (!shade) continue;
      images[shade] ??= sprite(skin, size, `shade ${shade}`, (own) => drawShade(own, skin, shade));
      pen.drawImage(images[shade], x + column * size, y + row * size);
    }
  }
}

function paintJump(pen: Pen, skin: Skin, camera: Camera, { jump }: Motion, now: number): void {
  if (!jump) return;
  const done = shareDone(jump, now);
  const steps = Array.from({ length: 25 }, (_, step) => along(jump, (done * step) / 24));
  const width = Math.max(9, (200 * devicePixelRatio) / camera.size);
  inCell(pen, camera, { x: 0.5, y: 0.5 }, () => {
    stroke(pen, skin.hint, width * 0.7, oval(jump.from.x * 100, jump.from.y * 100, 24));
    pen.setLineDash([0, width * 2.6]);
    stroke(pen, skin.hint, width * 1.2, `M${steps.map(({ x, y }) => `${x * 100} ${y * 100}`).join(' ')}`);
  });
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

function paintPieces(pen: Pen, sight: Sight, camera: Camera, motion: Motion, now: number, range: Range | null): void {
  const { skin, scene, picture } = sight;
  const { grid } = scene;
  const { x, y, size } = camera;
  const imageOf = (piece: Piece, side: number): HTMLCanvasElement => {
    const variant = { tile: piece.id, walker: motion.facing }[skin.look.pieces[piece.kind].shape as string];
    return sprite(skin, side, `${piece.kind} ${piece.home} ${piece.band} ${variant}`, (own) =>
      drawPiece(own, skin, piece, motion.facing),
    );
  };
  const blocks: Record<string, HTMLCanvasElement[]> = {};
  scene.pieces.forEach((piece, index) => {
    const { shape } = skin.look.pieces[piece.kind];
    if (shape === 'block') {
      const [column, row] = [piece.cell % grid.width, piece.cell / grid.width];
      if (!range || column < range.left || column >= range.right || row < range.top || row >= range.bottom) return;
    }
    const flight = motion.flights.get(index);
    const place = flight ? along(flight, shareDone(flight, now)) : placeOf(grid, piece.cell);
    if (shape === 'block') {
      blocks[piece.kind] ??= [];
      const images = blocks[piece.kind];
      images[Number(piece.home)] ??= imageOf(piece, size);
      pen.drawImage(images[Number(piece.home)], Math.round(x + place.x * size), Math.round(y + place.y * size));
    } else if (piece.kind === 'tile' && picture) {
      inCell(pen, camera, place, () => drawPictureTile(pen, picture, grid, piece));
    } else if (shape === 'tile' || shape === 'walker') {
      const side = range ? size : Math.round(Math.max(size, leastFigure(pen)));
      const inset = (size - side) / 2;
      pen.drawImage(
        imageOf(piece, side),
        Math.round(x + place.x * size + inset),
        Math.round(y + place.y * size + inset),
      );
    } else paintFigure(pen, sight, camera, piece, place);
  });
}

/** Draws any scene. The cost of a frame depends on what is in sight, and hardly on the size of the board. */
export function createPainter(canvas: HTMLCanvasElement): Painter {
  const pen = canvas.getContext('2d') as Pen;
  const [groundOf, overviewOf] = [latest(createGround), latest(createOverview)];
  return (sight, exact, motion, now) => {
    const { skin, scene, marks = [], shades = null } = sight;
    const { grid } = scene;
    const camera = { size: exact.size, x: Math.round(exact.x), y: Math.round(exact.y) };
    const range = rangeInSight(camera, grid, canvas);
    const cells = (range.right - range.left) * (range.bottom - range.top);
    const hasArtwork = camera.size >= MIN_ARTWORK && cells <= MAX_ARTWORK_CELLS;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (skin.look.ground === 'tray')
      inCell(pen, camera, { x: 0, y: 0 }, () => drawTray(pen, skin, grid.width, grid.height));
    else if (hasArtwork) {
      groundOf(skin, grid, camera.size)(pen, camera, range);
      paintShades(pen, sight, camera, range);
    } else overviewOf(skin, grid)(pen, camera, scene, shades);
    paintJump(pen, skin, camera, motion, now);
    paintPieces(pen, sight, camera, motion, now, hasArtwork ? range : null);
    // An arrow reaches into the next cell, and lies on top of a mark there.
    for (const mark of marks.toSorted((a, b) => Number('direction' in a) - Number('direction' in b)))
      inCell(pen, camera, placeOf(grid, mark.cell), () => drawMark(pen, skin, mark));
  };
}
