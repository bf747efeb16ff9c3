import type { SokobanLevel } from '../level.ts';
import { Deadlocks, isTractable } from './deadlocks/deadlocks.ts';
import { Freeze } from './deadlocks/freeze.ts';
import { boxesOn, createBoard, obstacles } from './model/board.ts';
import { Course, FAR } from './model/course.ts';
import { Position } from './model/position.ts';
import { Memory } from './store/memory.ts';

/** On levels with more floor, only dead squares and frozen boxes are quick enough to look for. */
const MAX_CELLS = 1500;

/** The frozen boxes that are off the goals, and those that hold them. */
function frozenFast({ frozen, cells, count }: Freeze, { board, isTarget }: Course): number[] {
  const found = new Set(cells.subarray(0, count).filter((cell) => !isTarget[cell]));
  for (const cell of found) {
    for (const beside of board.next.subarray(cell * 4, cell * 4 + 4))
      if (beside !== 0 && frozen[beside]) found.add(beside);
  }
  return [...found];
}

/** A quick, sound test for positions on this level's grid. It gives the cells of the boxes at fault, or null. */
export function createDeadlockTest(level: SokobanLevel): (position: SokobanLevel) => number[] | null {
  const board = createBoard(level);
  const course = new Course(board, false);
  const deadlocks = board.size <= MAX_CELLS && isTractable(board) ? new Deadlocks(course, new Memory(256)) : null;
  const freeze = deadlocks?.freeze ?? new Freeze(course);
  const position = new Position(board);

  function culprits(boxes: Int32Array, player: number): number[] | null {
    const filled = obstacles(board);
    const stranded: number[] = [];
    for (let box = 0; box < boxes.length; box++) {
      filled[boxes[box]] = 1;
      if (course.nearest[boxes[box]] === FAR) stranded.push(boxes[box]);
    }
    if (stranded.length > 0) return stranded;
    if (freeze.checkAll(boxes, filled)) return frozenFast(freeze, course);
    if (!deadlocks) return null;
    const { matching, patterns, corrals } = deadlocks;
    if (matching.fails(position.load(boxes).enter(player), freeze)) return matching.rivals().map((box) => boxes[box]);
    const known = patterns.findIn(position);
    return known === 0 ? corrals.check(position.survey(), 0) : patterns.cellsOf(known);
  }

  return ({ boxes, player }) =>
    culprits(boxesOn(board.fromGrid, boxes), board.fromGrid[player])
      ?.map((cell) => board.toGrid[cell])
      .sort((a, b) => a - b) ?? null;
}
