import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import type { Course } from '../model/course.ts';
import type { Loops } from '../model/loops.ts';
import { Position } from '../model/position.ts';
import type { Filter } from '../store/filter.ts';
import type { Memory } from '../store/memory.ts';
import { Moves } from './moves.ts';
import { Meeting } from './searcher.ts';

/** What the searches on one course share. They take turns, a whole step at a time. */
export interface Way {
  readonly course: Course;
  readonly deadlocks: Deadlocks;
  readonly meeting: Meeting;
  readonly memory: Memory;
  readonly moves: Moves;
  readonly position: Position;
  /** The hash of the player's zone at the level's start, where pulling has to end. */
  readonly startKey: number;
}

export function createWay(deadlocks: Deadlocks, loops: Loops, visited: Filter, memory: Memory): Way {
  const { course } = deadlocks;
  const { board } = course;
  const position = new Position(board).load(board.boxes).enter(board.player);
  const moves = new Moves(deadlocks, loops);
  return { course, deadlocks, meeting: new Meeting(visited), memory, moves, position, startKey: position.homeKey };
}
