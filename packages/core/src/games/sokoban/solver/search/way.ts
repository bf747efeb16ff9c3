import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import type { Course } from '../model/course.ts';
import type { Loops } from '../model/loops.ts';
import { Position } from '../model/position.ts';
import type { Memory } from '../store/memory.ts';
import { Moves } from './moves.ts';
import type { Tree } from './tree.ts';

/** What the searches on one course share. They take turns, a whole step at a time. */
export interface Way {
  readonly course: Course;
  readonly deadlocks: Deadlocks;
  readonly moves: Moves;
  readonly position: Position;
  readonly memory: Memory;
  /** The trees of the searches that are running. */
  readonly trees: Tree[];
  /** The level's start, where a pulling search ends. */
  readonly start: Position;
}

export function createWay(deadlocks: Deadlocks, loops: Loops, memory: Memory): Way {
  const { course } = deadlocks;
  const { board } = course;
  const start = new Position(board).load(board.boxes).enter(board.player);
  const moves = new Moves(deadlocks, loops);
  return { course, deadlocks, moves, position: new Position(board), memory, trees: [], start };
}

/** One box going from cell to cell. The player starts in the zone of `before` and ends in that of `after`. */
export interface Leg {
  readonly from: number;
  readonly to: number;
  readonly before: number;
  readonly after: number;
}

/** The same legs played the other way: pushes for pulls. */
export function reversed(legs: readonly Leg[]): Leg[] {
  return legs.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before })).reverse();
}
