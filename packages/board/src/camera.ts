import type { Grid } from '@gridwise/core';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The board's top left corner on the canvas, and the side of a cell. All in device pixels. */
export interface Camera extends Point {
  readonly size: number;
}

/** The first column and row in sight, and those just past the last. */
export interface Range {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Room around a board, in cells: a tray's rim and the runners' hats reach into it. */
const MARGIN = 0.25;

/** The share of the canvas, on each side, that the focus stays out of. */
const LOOKAHEAD = 0.3;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function placeOf({ width }: Extent, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

/** Cells are whole pixels, so that they are sharp and meet without seams, unless they are tiny. */
export function snap(size: number): number {
  return size < 4 ? size : Math.floor(size);
}

export function sizeToFit(grid: Grid, canvas: Extent): number {
  const height = canvas.height * 0.96;
  return snap(Math.min(canvas.width / (grid.width + 2 * MARGIN), height / (grid.height + 2 * MARGIN)));
}

/** Centres the board along an axis where it fits, and otherwise keeps its edges from coming into the canvas. */
export function confine({ x, y, size }: Camera, grid: Grid, canvas: Extent): Camera {
  const along = (at: number, cells: number, room: number): number => {
    const slack = room - cells * size;
    return slack >= 0 ? slack / 2 : clamp(at, slack - MARGIN * size, MARGIN * size);
  };
  return { size, x: along(x, grid.width, canvas.width), y: along(y, grid.height, canvas.height) };
}

/** The least movement that brings a cell into the middle part of the canvas. */
export function follow({ x, y, size }: Camera, grid: Grid, canvas: Extent, cell: number): Camera {
  const place = placeOf(grid, cell);
  const along = (at: number, index: number, room: number): number =>
    clamp(at + (index + 0.5) * size, room * LOOKAHEAD, room * (1 - LOOKAHEAD)) - (index + 0.5) * size;
  return confine({ size, x: along(x, place.x, canvas.width), y: along(y, place.y, canvas.height) }, grid, canvas);
}

/** Changes the size of a cell while `fixed` stays where it is. */
export function zoomAbout(camera: Camera, size: number, fixed: Point): Camera {
  const factor = size / camera.size;
  return { size, x: fixed.x - (fixed.x - camera.x) * factor, y: fixed.y - (fixed.y - camera.y) * factor };
}

export function rangeInSight({ x, y, size }: Camera, grid: Grid, canvas: Extent): Range {
  return {
    left: Math.max(0, Math.floor(-x / size)),
    top: Math.max(0, Math.floor(-y / size)),
    right: Math.min(grid.width, Math.ceil((canvas.width - x) / size)),
    bottom: Math.min(grid.height, Math.ceil((canvas.height - y) / size)),
  };
}

export function cellAt({ x, y, size }: Camera, grid: Grid, point: Point): number | null {
  const [column, row] = [Math.floor((point.x - x) / size), Math.floor((point.y - y) / size)];
  return column >= 0 && column < grid.width && row >= 0 && row < grid.height ? row * grid.width + column : null;
}

/** Where the line from the middle of the canvas to a point outside it comes within `inset` of the edge. */
export function towardEdge({ width, height }: Extent, point: Point, inset: number): Point {
  const [across, down] = [point.x - width / 2, point.y - height / 2];
  const share = Math.min((width / 2 - inset) / Math.abs(across), (height / 2 - inset) / Math.abs(down));
  return { x: width / 2 + across * share, y: height / 2 + down * share };
}
