import type { SokobanLevel } from '../level.ts';
import { deadSquares } from './dead-squares.ts';

/** A quick, sound test for positions on this level's grid: the cells of the boxes at fault, or null. */
export function createDeadlockTest(level: SokobanLevel): (position: SokobanLevel) => number[] | null {
  const dead = new Set(deadSquares(level));
  return ({ boxes }) => {
    const lost = boxes.filter((box) => dead.has(box));
    return lost.length > 0 ? lost : null;
  };
}
