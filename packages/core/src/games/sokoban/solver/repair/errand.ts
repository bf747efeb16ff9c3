import { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Assignment } from '../model/assignment.ts';
import { HOME, type Position } from '../model/position.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { Memory } from '../store/memory.ts';

/** What counts against a position: a push still to come, a cell that is wrong, and a zone. */
export interface FlawPrices {
  readonly push: number;
  readonly cell: number;
  readonly zone: number;
}

/** The task of bringing the boxes to a direction's targets and the player to a cell, and how far a position is from that. */
export class Errand {
  readonly direction: SearchDirection;
  readonly deadlocks: Deadlocks;
  readonly assignment: Assignment;
  readonly prices: FlawPrices;
  /** What it costs if a cell has a box and is no target, or the reverse. It rises for cells that stay wrong. */
  readonly blame: Int32Array;
  readonly exit: number;
  readonly memory: Memory;

  constructor(direction: SearchDirection, exit: number, prices: FlawPrices, memory: Memory) {
    this.direction = direction;
    this.deadlocks = new Deadlocks(direction, memory);
    this.assignment = new Assignment(direction, direction.targets);
    this.prices = prices;
    this.blame = new Int32Array(direction.board.size).fill(prices.cell);
    this.exit = exit;
    this.memory = memory;
  }

  isDone(position: Position): boolean {
    return position.countOn(this.direction.isTarget) === position.boxes.length && position.zone[this.exit] === HOME;
  }

  /** The cells that are wrong, or the exit if only the player is. */
  flaws({ filled }: Position): number[] {
    const { board, isTarget } = this.direction;
    const cells: number[] = [];
    for (let cell = 1; cell < board.size; cell++) if (filled[cell] !== isTarget[cell]) cells.push(cell);
    board.meter.work += board.size >> 2;
    return cells.length > 0 ? cells : [this.exit];
  }

  cost(position: Position): number {
    const { prices, blame, assignment } = this;
    const blamed = this.flaws(position).reduce((sum, cell) => sum + blame[cell], 0);
    return blamed + prices.push * assignment.update(position.boxes) + prices.zone * position.survey().zones;
  }
}
