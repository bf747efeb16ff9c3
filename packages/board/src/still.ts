import { confine, sizeToFit } from './camera.ts';
import { AT_REST } from './motion.ts';
import { createPainter } from './painter.ts';
import type { Sight } from './sight.ts';

/** Draws a whole board once, as a picture that fills the canvas. */
export function drawStill(canvas: HTMLCanvasElement, sight: Sight): void {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const { grid } = sight.scene;
  createPainter(canvas)(sight, confine({ x: 0, y: 0, size: sizeToFit(grid, canvas) }, grid, canvas), AT_REST, 0);
}
