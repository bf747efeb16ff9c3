import type { Frame } from './frame.ts';

// Much of the literature puts the gap first in the goal: 0, 1, 2 and so on. A half turn of the frame, with the tiles
// numbered backwards, makes that goal the usual one and keeps every move.

export function renumberTile(tile: number, frame: Frame): number {
  return tile === 0 ? 0 : frame.length * frame[0].length - tile;
}

/** The same puzzle for the other goal. Doing it twice gives the frame back. */
export function swapGoal(frame: Frame): number[][] {
  return frame.map((row) => row.map((tile) => renumberTile(tile, frame)).reverse()).reverse();
}
