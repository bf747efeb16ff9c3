import { DIRECTIONS, FLOOR, flood, GOAL, neighbour, type Size, WALL } from '../../../grid.ts';
import type { Rng } from '../../../rng.ts';
import { cellsOf, openNeighbours, paint, type Room } from './room.ts';

/** What stays the same while a room is reshaped. It keeps the levels of different seeds from looking alike. */
export interface Style extends Size {
  /** The walls are the same in a mirror, or after a half turn. */
  readonly symmetry: 'none' | 'mirror' | 'turn';
  /** Whether the goals form one connected store. */
  readonly store: boolean;
}

const FRAMES = [
  [8, 8],
  [9, 7],
  [9, 7],
  [10, 6],
  [7, 7],
  [8, 6],
  [12, 5],
];
const SYMMETRIES = ['none', 'none', 'none', 'none', 'none', 'none', 'mirror', 'turn'] as const;

export function pick<Item>(items: readonly Item[], rng: Rng): Item {
  return items[rng.below(items.length)];
}

export function chooseStyle(rng: Rng): Style {
  const [width, height] = pick(FRAMES, rng);
  return { width, height, symmetry: pick(SYMMETRIES, rng), store: rng.below(3) > 0 };
}

/** A cell and its image under the style's symmetry. */
export function withTwin({ width, height, symmetry }: Style, cell: number): number[] {
  if (symmetry === 'none') return [cell];
  return [cell, symmetry === 'turn' ? width * height - 1 - cell : cell + width - 1 - 2 * (cell % width)];
}

function isConnected(room: Room): boolean {
  const open = cellsOf(room);
  return flood(room, open[0], new Uint8Array(room.cells.length)).length === open.length;
}

/** Opens a wall beside the floor, if the cell drawn has one. */
function dig(room: Room, style: Style, rng: Rng): Room {
  const cell = neighbour(room, pick(cellsOf(room), rng), pick(DIRECTIONS, rng));
  return room.cells[cell] === WALL ? paint(room, withTwin(style, cell), FLOOR) : room;
}

function build(room: Room, style: Style, rng: Rng): Room {
  const cells = withTwin(style, pick(cellsOf(room, FLOOR), rng));
  return cells.every((cell) => room.cells[cell] === FLOOR) ? paint(room, cells, WALL) : room;
}

function addGoal(room: Room, style: Style, rng: Rng): Room {
  const beside = style.store ? cellsOf(room, GOAL).flatMap((goal) => openNeighbours(room, goal)) : [];
  const free = beside.filter((cell) => room.cells[cell] === FLOOR);
  return paint(room, [pick(free.length > 0 ? free : cellsOf(room, FLOOR), rng)], GOAL);
}

function moveGoal(room: Room, style: Style, rng: Rng): Room {
  return addGoal(paint(room, [pick(cellsOf(room, GOAL), rng)], FLOOR), style, rng);
}

/** The least bare floor in a room. */
const ELBOW_ROOM = 10;

function fits(room: Room, style: Style): boolean {
  if (cellsOf(room, FLOOR).length < ELBOW_ROOM || !isConnected(room)) return false;
  return !style.store || isConnected(paint(room, cellsOf(room, FLOOR), WALL));
}

/** A cramped room, grown from the middle of the frame. */
export function firstRoom(style: Style, goals: number, rng: Rng): Room {
  const { width, height } = style;
  for (;;) {
    let room: Room = { width, height, cells: WALL.repeat(width * height) };
    room = paint(room, withTwin(style, (height >> 1) * width + (width >> 1)), FLOOR);
    while (cellsOf(room).length < ELBOW_ROOM + goals + 8) room = dig(room, style, rng);
    for (let goal = 0; goal < goals; goal++) room = addGoal(room, style, rng);
    if (fits(room, style)) return room;
  }
}

const CHANGES = [dig, dig, dig, dig, dig, build, build, moveGoal];

/** The room after one to four small changes. */
export function reshape(room: Room, style: Style, rng: Rng): Room {
  for (;;) {
    let changed = room;
    for (let left = rng.below(4); left >= 0; left--) changed = pick(CHANGES, rng)(changed, style, rng);
    if (changed.cells !== room.cells && fits(changed, style)) return changed;
  }
}

/** The room with one more goal, and at times a little reshaped around it. */
export function withAnotherGoal(room: Room, style: Style, rng: Rng): Room {
  const grown = addGoal(room, style, rng);
  return fits(grown, style) && rng.below(2) === 0 ? grown : reshape(grown, style, rng);
}
