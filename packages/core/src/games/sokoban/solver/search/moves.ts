import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Blocks, MARKED } from '../model/blocks.ts';
import type { Position } from '../model/position.ts';
import type { RoomConnectivity } from '../model/room-connectivity.ts';
import { PiCorral } from './pi-corral.ts';

/** The most moves kept for one position, and the number after which no further box is tried. */
const MAX_MOVES = 1 << 14;
const PLENTY = 3000;

/** The macro moves of a position: one box, moved any number of times. Each array has an entry for each move. */
export class MoveList {
  count = 0;
  /** Whether moves were left out for want of room. */
  isCut = false;
  /** How many room links are cut before the move. */
  roomCutsBefore = 0;
  /** The index of the box. The moves of one box lie together, shortest first. */
  readonly box = new Int32Array(MAX_MOVES);
  /** The state that it ends in, and the single moves that it takes. */
  readonly state = new Int32Array(MAX_MOVES);
  readonly length = new Int32Array(MAX_MOVES);
  /** Features of the position after the move: its zones, and the room links that are cut. */
  readonly zones = new Int32Array(MAX_MOVES);
  readonly roomCuts = new Int32Array(MAX_MOVES);
  /** The cells of the player's zone, how many of them are new to it, and its hash. */
  readonly space = new Int32Array(MAX_MOVES);
  readonly gained = new Int32Array(MAX_MOVES);
  readonly homeKey = new Int32Array(MAX_MOVES);
  /** What the feature space makes of it; see `FeatureSpace`. */
  readonly major = new Int32Array(MAX_MOVES);
  readonly minor = new Int32Array(MAX_MOVES);
  readonly flags = new Uint8Array(MAX_MOVES);
  private readonly sides = new Uint8Array(MAX_MOVES);
  private readonly deadlocks: Deadlocks;
  private readonly connectivity: RoomConnectivity;
  private readonly blocks: Blocks;
  private readonly corral: PiCorral;
  private readonly seen: Uint8Array;

  constructor(deadlocks: Deadlocks, connectivity: RoomConnectivity) {
    const { direction } = deadlocks;
    this.deadlocks = deadlocks;
    this.connectivity = connectivity;
    this.blocks = new Blocks(direction.board);
    this.corral = new PiCorral(direction);
    this.seen = new Uint8Array(direction.board.size);
  }

  /** Lists the moves of a position that has just passed the deadlock tests. */
  generate(position: Position): void {
    const { isTarget } = this.deadlocks.direction;
    const { boxes, filled } = position;
    this.count = 0;
    this.isCut = false;
    this.connectivity.link(boxes, 0);
    this.roomCutsBefore = this.connectivity.cut;
    this.corral.find(position);
    // In a great hall only some boxes get a turn, so the first varies, and those on targets come last.
    const first = (position.high >>> 8) % boxes.length;
    for (let turn = 0; turn < boxes.length * 2 && !this.isCut; turn++) {
      const box = (first + turn) % boxes.length;
      const from = boxes[box];
      if (from <= 0 || isTarget[from] !== (turn < boxes.length ? 0 : 1) || !this.corral.allows(from)) continue;
      const sides = position.openSides(from);
      if (!this.canMove(from, sides, filled)) continue;
      filled[from] = 0;
      if (this.count > PLENTY) this.isCut = true;
      else this.moveBox(position, box, sides);
      filled[from] = 1;
    }
  }

  private canMove(cell: number, sides: number, filled: Uint8Array): boolean {
    const { to, clearance } = this.deadlocks.direction;
    for (let state = cell * 4; state < cell * 4 + 4; state++) {
      if ((sides >> (state & 3)) & 1 && !filled[to[state]] && !filled[clearance[state]]) return true;
    }
    return false;
  }

  /** A breadth-first search over the states of one lifted box. The list of moves is its queue. */
  private moveBox(position: Position, box: number, firstSides: number): void {
    const { blocks, seen, connectivity } = this;
    const { direction, freeze, patterns, matching } = this.deadlocks;
    const { to, clearance, board } = direction;
    const { live } = matching.reach;
    const { filled } = position;
    const from = position.boxes[box];
    const first = this.count;
    let zones = -1;
    seen.fill(0);
    seen[from] = firstSides;
    for (let at = first - 1; at < this.count; at++) {
      const cell = at < first ? from : this.state[at] >> 2;
      const sides = at < first ? firstSides : this.sides[at];
      for (let side = 0; side < 4; side++) {
        const ahead = to[cell * 4 + side];
        if (!((sides >> side) & 1) || filled[ahead] || filled[clearance[cell * 4 + side]]) continue;
        if (!(((live[ahead] & ~seen[ahead]) >> side) & 1)) continue;
        const state = ahead * 4 + side;
        filled[ahead] = 1;
        const isLost = freeze.checkAround(ahead, filled) || patterns.findAt(ahead, filled, board.next[state]) !== 0;
        filled[ahead] = 0;
        seen[ahead] |= 1 << side;
        if (isLost) continue;
        if (zones < 0) {
          blocks.explore(filled, from, position.zone);
          connectivity.link(position.boxes, from);
          zones = position.zones - blocks.pieces[from];
        }
        this.isCut = this.count === MAX_MOVES;
        if (this.isCut) return;
        const move = this.count++;
        this.sides[move] = blocks.joined(state);
        seen[ahead] |= this.sides[move];
        blocks.measure(state);
        this.box[move] = box;
        this.state[move] = state;
        this.length[move] = at < first ? 1 : this.length[at] + 1;
        this.zones[move] = zones + blocks.pieces[ahead];
        this.roomCuts[move] = connectivity.cutWith(ahead);
        this.space[move] = blocks.weight % MARKED;
        this.gained[move] = blocks.weight >> 15;
        this.homeKey[move] = blocks.key;
        this.flags[move] = 0;
      }
    }
    board.meter.work += 20 + (this.count - first) * 25;
  }
}
