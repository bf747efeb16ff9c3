import { GOAL } from '../../../grid.ts';
import { pushesFrom } from './explore.ts';
import { BOXES, holds, members, NONE, PARENT, type Positions, PULL, PUSHES, REACH, TOIL, WORDS } from './positions.ts';
import { cellsOf, type Room } from './room.ts';

/** The best start in a room, and what it is worth. */
export interface Rating {
  readonly room: Room;
  readonly boxes: readonly number[];
  /** The cells on which the player may start. */
  readonly reach: readonly number[];
  readonly pushes: number;
  /** Boxes that the solution never moves. */
  readonly idle: number;
  readonly score: number;
}

/** A box that starts on a goal makes a level look half done: it costs this much toil. */
const PLACED_BOX = 12;
/** Floor is charged as if every room had this many more cells, so that small rooms don't win by size alone. */
const FREE_FLOOR = 100;

/** Joins the powers of two by straight lines: `Math.log2` may differ between engines. */
function roughLog2(value: number): number {
  const whole = 31 - Math.clz32(value);
  return whole + value / (1 << whole) - 1;
}

/** The position with the most toil among those within `maxPushes`. */
function hardestStart(
  { words, end }: Positions,
  goals: readonly number[],
  maxPushes: number,
): [at: number, toil: number] {
  let best = 0;
  let most = 0;
  for (let at = end - WORDS; at >= 0; at -= WORDS) {
    let toil = words[at + TOIL] + PLACED_BOX * goals.length;
    if (toil <= most || words[at + PUSHES] > maxPushes) continue;
    for (const goal of goals) if (holds(words, at + BOXES, goal)) toil -= PLACED_BOX;
    if (toil <= most) continue;
    best = at;
    most = toil;
  }
  return [best, most];
}

/** The cells that hold a box in some solvable position. */
function liveCells({ words, end }: Positions): Int32Array {
  const live = new Int32Array(2);
  for (let at = 0; at < end; at += WORDS) {
    live[0] |= words[at + BOXES];
    live[1] |= words[at + BOXES + 1];
  }
  return live;
}

/** Rates a room that has just been explored. */
export function rate(positions: Positions, room: Room, maxPushes: number): Rating {
  const { words } = positions;
  const [start, toil] = hardestStart(positions, cellsOf(room, GOAL), maxPushes);
  const boxes = members(words, start + BOXES);
  const live = liveCells(positions);
  const unmoved = new Set(boxes);
  let choices = 1;
  let deadEnds = 0;
  for (let at = start; words[at + PARENT] !== NONE; at = words[at + PARENT]) {
    unmoved.delete(words[at + PULL] >> 2);
    // A push into a corner tempts nobody. The dead ends that count are those where boxes block each other.
    for (const { to, next } of pushesFrom(positions, at)) {
      if (!holds(live, 0, to)) continue;
      choices++;
      if (next === NONE) deadEnds++;
    }
  }
  const depth = toil * roughLog2(positions.end / WORDS + 1) * (2 + deadEnds / choices);
  const score = depth / (cellsOf(room).length + FREE_FLOOR) / (1 + unmoved.size);
  return {
    room,
    boxes,
    reach: members(words, start + REACH),
    pushes: words[start + PUSHES],
    idle: unmoved.size,
    score,
  };
}
