import { DIRECTIONS, FLOOR, GOAL, type Grid, isOpen, neighbour, WALL } from '../../../grid.ts';
import { checkLevel, type SokobanLevel } from '../level.ts';

/**
 * The inside of a level, without boxes: its edge acts as wall. It has at most 64 cells, so that a set of cells fits in
 * two 32-bit words.
 */
export type Room = Grid;

/** A room with its pieces. */
export interface Setup {
  readonly room: Room;
  readonly boxes: readonly number[];
  readonly player: number;
}

export function cellsOf(room: Room, marks: string = FLOOR + GOAL): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < room.cells.length; cell++) if (marks.includes(room.cells[cell])) found.push(cell);
  return found;
}

export function openNeighbours(room: Room, cell: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(room, cell, direction)).filter((next) => isOpen(room, next));
}

export function paint(room: Room, painted: readonly number[], mark: string): Room {
  const cells = painted.reduce((text, cell) => text.slice(0, cell) + mark + text.slice(cell + 1), room.cells);
  return { width: room.width, height: room.height, cells };
}

/** The level, with only those walls that touch its floor by a side or a corner. */
export function toLevel({ room, boxes, player }: Setup): SokobanLevel {
  const marks = Array.from({ length: room.height + 2 }, () => Array<string>(room.width + 2).fill(FLOOR));
  const floor = cellsOf(room).map((cell) => ({ cell, row: Math.floor(cell / room.width), column: cell % room.width }));
  for (const { row, column } of floor)
    for (const line of marks.slice(row, row + 3)) line.fill(WALL, column, column + 3);
  for (const { cell, row, column } of floor) {
    const choices = boxes.includes(cell) ? '$*' : cell === player ? '@+' : ' .';
    marks[row + 1][column + 1] = choices[room.cells[cell] === GOAL ? 1 : 0];
  }
  const margin = Math.min(...floor.map(({ column }) => column));
  const level = checkLevel(marks.map((line) => line.slice(margin).join('').trimEnd()).filter((row) => row !== ''));
  if (!level.ok) throw new Error(`a generated level is invalid: ${level.error[0].message}`);
  return level.value;
}
