import type { Pen } from './art/pen.ts';
import type { Skin } from './skin.ts';

/** Zooming makes a set for each size that it passes. */
const MAX_SPRITES = 600;

const sprites = new Map<string, HTMLCanvasElement>();

export function blankPen(width: number, height: number): Pen {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as Pen;
}

/** A piece of artwork, drawn once for each skin and size in pixels. */
export function sprite(skin: Skin, size: number, name: string, draw: (pen: Pen) => void): HTMLCanvasElement {
  const key = `${skin.key} ${size} ${name}`;
  const known = sprites.get(key);
  if (known) return known;
  if (sprites.size >= MAX_SPRITES) sprites.clear();
  const pen = blankPen(size, size);
  pen.scale(size / 100, size / 100);
  draw(pen);
  sprites.set(key, pen.canvas);
  return pen.canvas;
}
