import { FLOOR, GOAL, isOpen } from '../../../grid.ts';
import type { SokobanLevel } from '../level.ts';

/** The floor cells from which a box can never reach a goal. */
export function deadSquares({ grid }: SokobanLevel): number[] {
  const { cells, width } = grid;
  const live = new Uint8Array(cells.length);
  const queue: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === GOAL) live[cell] = queue.push(cell) && 1;
  for (const cell of queue) {
    for (const step of [-width, 1, width, -1]) {
      if (!live[cell + step] && isOpen(grid, cell + step) && isOpen(grid, cell + 2 * step)) {
        live[cell + step] = 1;
        queue.push(cell + step);
      }
    }
  }
  const dead: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === FLOOR && !live[cell]) dead.push(cell);
  return dead;
}
