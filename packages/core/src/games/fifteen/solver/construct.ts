import { DIRECTIONS, neighbour, type Size } from '../../../grid.ts';
import type { Board } from './board.ts';

/**
 * The cells that the gap visits on a shortest way to bring some pieces into place, never leaving the open cells.
 * `start` and the argument of `isDone` list the cell of the gap and then those of the pieces.
 */
function shortestWay(size: Size, open: Set<number>, start: number[], isDone: (cells: number[]) => boolean): number[] {
  const keyOf = (cells: number[]): number => cells.reduce((key, cell) => key * 128 + cell);
  const queue = [{ cells: start, parent: -1 }];
  const seen = new Set([keyOf(start)]);
  let at = 0;
  for (; !isDone(queue[at].cells); at++) {
    const { cells } = queue[at];
    for (const direction of DIRECTIONS) {
      const gap = neighbour(size, cells[0], direction);
      if (!open.has(gap)) continue;
      const next = cells.map((cell, piece) => (piece === 0 ? gap : cell === gap ? cells[0] : cell));
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ cells: next, parent: at });
    }
  }
  const way: number[] = [];
  for (; at > 0; at = queue[at].parent) way.push(queue[at].cells[0]);
  return way.reverse();
}

/** A route for any solvable board, as people make one: the top row or left column, tile by tile, and then the rest. */
export function construct(start: Board): number[] {
  const { width, height } = start;
  const board = [...start.tiles];
  const open = new Set(board.keys());
  const route: number[] = [];

  function bring(homes: number[], within: Set<number>, isDone: (cells: number[]) => boolean): void {
    const cells = [board.indexOf(0), ...homes.map((home) => board.indexOf(home + 1))];
    let gap = cells[0];
    for (const cell of shortestWay(start, within, cells, isDone)) {
      route.push(cell);
      [board[gap], board[cell], gap] = [board[cell], 0, cell];
    }
  }

  function place(homes: number[], within: Set<number>): void {
    bring(homes, within, (cells) => homes.every((home, piece) => cells[piece + 1] === home));
    for (const home of homes) open.delete(home);
  }

  function placeLine(first: number, length: number, along: number, across: number): void {
    const last = first + (length - 1) * along;
    for (let home = first; home < last; home += along) place([home], open);
    // The last tile gets in only together with the one before it, by turns within a window of six cells.
    const window = new Set([0, 1, 2].flatMap((depth) => [last - along + depth * across, last + depth * across]));
    if (board[last] !== last + 1) bring([last], open, (cells) => cells.every((cell) => window.has(cell)));
    place([last - along, last], window);
  }

  let [top, left] = [0, 0];
  while (height - top > 2 || width - left > 2) {
    if (height - top >= width - left) placeLine(top++ * width + left, width - left, 1, width);
    else placeLine(top * width + left++, height - top, width, 1);
  }
  place([...open].slice(0, -1), open);
  return route;
}
