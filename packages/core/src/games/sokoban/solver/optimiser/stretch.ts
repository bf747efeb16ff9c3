import { type IndexedBoard, SIDES } from '../model/board.ts';
import { Walker } from '../shorten/walker.ts';

/** Some pushes in a row out of a solution, as a small level of their own. */
export interface Stretch {
  /** Its goals are where the pushes leave the boxes. Its `toGrid` gives the cells of the whole board. */
  readonly board: IndexedBoard;
  readonly pushes: readonly number[];
  /** The steps before each push, and last those to `exit`. */
  readonly walks: readonly number[];
  /** Where the player has to go afterwards, or 0 at the end of the solution. */
  readonly exit: number;
}

export interface StretchBounds {
  readonly start: number;
  readonly end: number;
  /** The floor is kept up to this many steps from where the player goes. */
  readonly margin: number;
  /** Whether the boxes that the stretch does not move become walls. */
  readonly fixesIdleBoxes: boolean;
}

/** The floor stops growing at this many cells, so that a position stays a short row of bits. */
const MAX_CELLS = 1500;

export function cutStretch(whole: IndexedBoard, solution: readonly number[], bounds: StretchBounds): Stretch {
  const { next, meter } = whole;
  const { start, end, margin, fixesIdleBoxes } = bounds;
  const walker = new Walker(whole);
  for (let at = 0; at < start; at++) walker.force(solution[at]);
  const before = walker.filled.slice();
  const fromGrid = new Int32Array(whole.size);
  const cells = [0];
  const keep = (cell: number): void => {
    if (cell !== 0 && fromGrid[cell] === 0) fromGrid[cell] = cells.push(cell) - 1;
  };
  const walks: number[] = [];
  keep(walker.player);
  for (let at = start; at <= end; at++) {
    const steps = at < solution.length ? (walker.walkTo(next[solution[at]]) as string) : '';
    let cell = walker.player;
    for (const step of steps) {
      cell = next[cell * 4 + SIDES.indexOf(step)];
      keep(cell);
    }
    walks.push(steps.length);
    if (at === end) break;
    keep(solution[at] >> 2);
    keep(next[solution[at] ^ 2]);
    walker.force(solution[at]);
  }
  for (let ring = 0, at = 1; ring < margin && at < cells.length && cells.length < MAX_CELLS; ring++) {
    for (const ringEnd = cells.length; at < ringEnd; at++) {
      for (const beside of next.subarray(cells[at] * 4, cells[at] * 4 + 4)) {
        if (!fixesIdleBoxes || !before[beside]) keep(beside);
      }
    }
  }

  const toGrid = Int32Array.from(cells);
  const boxesIn = (filled: Uint8Array): Int32Array =>
    toGrid.filter((cell) => cell !== 0 && filled[cell]).map((cell) => fromGrid[cell]);
  const board = {
    ...whole,
    size: cells.length,
    next: new Int32Array(cells.length * 4).map((_, state) => fromGrid[next[toGrid[state >> 2] * 4 + (state & 3)]]),
    toGrid,
    fromGrid,
    boxes: boxesIn(before),
    goals: boxesIn(walker.filled),
    player: 1,
  };
  meter.work += 2000 + (whole.size >> 1) + start + cells.length * 30;
  const pushes = solution.slice(start, end).map((push) => fromGrid[push >> 2] * 4 + (push & 3));
  return { board, pushes, walks, exit: end < solution.length ? fromGrid[next[solution[end]]] : 0 };
}
