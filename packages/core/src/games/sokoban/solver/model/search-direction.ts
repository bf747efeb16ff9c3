import type { IndexedBoard } from './board.ts';

/** The distance between cells that no box can travel between. */
export const FAR = 1 << 20;

/**
 * A direction of play: pushing the boxes from the start to the goals, or pulling them from the goals to the start.
 * A box with the player beside it is a state, `cell * 4 + side`. A push and a pull both keep the player on that side,
 * so everything built on a direction works both ways.
 */
export class SearchDirection {
  readonly board: IndexedBoard;
  readonly pull: boolean;
  readonly sources: Int32Array;
  readonly targets: Int32Array;
  readonly isTarget: Uint8Array;
  /** Where the box of a state moves to. It is 0 where walls forbid the move, or the box would be lost. */
  readonly to: Int32Array;
  /** The other cell that the move needs empty. */
  readonly clearance: Int32Array;
  /** The moves from each cell to the nearest target. */
  readonly nearest: Int32Array;
  private readonly tables = new Map<number, Int32Array>();

  constructor(board: IndexedBoard, pull: boolean) {
    const { size, next } = board;
    this.board = board;
    this.pull = pull;
    this.sources = pull ? board.goals : board.boxes;
    this.targets = pull ? board.boxes : board.goals;
    this.isTarget = new Uint8Array(size);
    for (const target of this.targets) this.isTarget[target] = 1;
    const to = new Int32Array(size * 4);
    const clearance = pull ? new Int32Array(size * 4) : next;
    for (let state = 4; state < size * 4; state++) {
      if (pull) clearance[state] = next[next[state] * 4 + (state & 3)];
      if (clearance[state] !== 0) to[state] = next[pull ? state : state ^ 2];
    }
    this.to = to;
    this.clearance = clearance;
    const nearest = this.distancesTo(this.targets);
    for (let state = 4; state < size * 4; state++) if (nearest[to[state]] === FAR) to[state] = 0;
    this.nearest = nearest;
  }

  /** The state from which one move leads to this one. Its cell is 0 if there is none. */
  before(state: number): number {
    return this.board.next[this.pull ? state ^ 2 : state] * 4 + (state & 3);
  }

  /** The moves that a lone box needs from each cell to the nearest of `cells`. */
  distancesTo(cells: ArrayLike<number>): Int32Array {
    const { size, meter } = this.board;
    const distances = new Int32Array(size).fill(FAR);
    const queue = new Int32Array(size);
    queue.set(cells);
    let count = cells.length;
    for (let at = 0; at < count; at++) distances[queue[at]] = 0;
    for (let at = 0; at < count; at++) {
      const cell = queue[at];
      for (let side = 0; side < 4; side++) {
        const state = this.before(cell * 4 + side);
        if (this.to[state] !== cell || distances[state >> 2] !== FAR) continue;
        distances[state >> 2] = distances[cell] + 1;
        queue[count++] = state >> 2;
      }
    }
    meter.work += 100 + count * 4;
    return distances;
  }

  /** `distancesTo` one cell, kept for the next call. */
  distancesToCell(cell: number): Int32Array {
    const table = this.tables.get(cell) ?? this.distancesTo([cell]);
    this.tables.set(cell, table);
    return table;
  }

  /** Works out the tables for some cells, yielding after each. */
  *tabulate(cells: Int32Array): Generator<void> {
    if (this.tables.size * this.board.size > 1 << 20) this.tables.clear();
    for (const cell of cells) {
      this.distancesToCell(cell);
      yield;
    }
  }
}
