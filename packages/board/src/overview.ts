import type { Scene } from '@gridwise/core';
import { FLOOR, GOAL, SHADE, WALL } from '@gridwise/core/frontend';
import { shadeColour } from './art/marks.ts';
import type { Pen } from './art/pen.ts';
import type { Camera } from './camera.ts';
import type { Skin } from './skin.ts';
import { blankPen } from './sprites.ts';

/** `#rrggbb` as the four bytes of a pixel. */
function pixel(colour: string): number {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

function blend(a: number, b: number): number {
  return (a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f);
}

/** Draws cells too small for artwork: one pixel for each, blocks and shades included, scaled up in one call. */
export function createOverview(
  skin: Skin,
  { width, height, cells }: Scene['grid'],
): (pen: Pen, camera: Camera, scene: Scene, shades: Uint8Array | null) => void {
  const colours: Record<string, number> = {
    [WALL]: pixel(skin.wall),
    [FLOOR]: pixel(skin.floor),
    [GOAL]: pixel(skin.goal),
  };
  const ground = Uint32Array.from(cells, (cell) => colours[cell] ?? 0);
  const tints: number[] = [];
  for (const shade of Object.values(SHADE)) tints[shade] = blend(pixel(shadeColour(skin, shade)), colours[FLOOR]);
  const blocks: Record<string, number[]> = {};
  for (const [kind, piece] of Object.entries(skin.look.pieces)) {
    if (piece.shape === 'block') blocks[kind] = [pixel(piece.colour), pixel((piece.home ?? piece).colour)];
  }
  const small = blankPen(width, height);
  const image = small.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  let shown: { scene: Scene; shades: Uint8Array | null } | undefined;

  return (pen, { x, y, size }, scene, shades) => {
    if (shown?.scene !== scene || shown.shades !== shades) {
      shown = { scene, shades };
      pixels.set(ground);
      shades?.forEach((shade, cell) => {
        if (shade) pixels[cell] = tints[shade];
      });
      for (const { kind, cell, home } of scene.pieces) if (blocks[kind]) pixels[cell] = blocks[kind][Number(home)];
      small.putImageData(image, 0, 0);
    }
    pen.imageSmoothingEnabled = size < 2;
    pen.drawImage(small.canvas, x, y, width * size, height * size);
    pen.imageSmoothingEnabled = true;
  };
}
