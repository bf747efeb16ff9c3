import { obstacles } from '../model/board.ts';
import { targetsFrom } from '../model/reach.ts';
import type { DirectionContext } from '../search/direction-context.ts';

/** Above this many cells the table takes longer to fill than it saves. */
const MAX_CELLS = 700;

/** Counts the pairs of boxes in which one, for as long as it stays, keeps the other from some target. */
export class Hotspots {
  private readonly shared: DirectionContext;
  /** For each cell, the cells that a box there hinders or is hindered by. */
  private readonly clashes: number[][];
  /** The pairs that a box on each cell would be in, with the boxes last counted. */
  readonly heat: Int32Array;
  private readonly lifted: Int32Array;
  private from = 0;
  private surveyed = 0;

  constructor(shared: DirectionContext) {
    const { size } = shared.direction.board;
    this.shared = shared;
    this.clashes = Array.from({ length: size }, () => []);
    this.heat = new Int32Array(size);
    this.lifted = new Int32Array(size);
  }

  /** Fills the table, yielding after each cell. */
  *survey(): Generator<void> {
    const { board, targets, isTarget } = this.shared.direction;
    const { open, finder } = this.shared.deadlocks;
    const places = Array.from(open.live.keys()).filter((cell) => open.live[cell] & 15 && !isTarget[cell]);
    if (board.size > MAX_CELLS) return;
    while (this.surveyed < places.length) {
      const blocker = places[this.surveyed++];
      const walls = obstacles(board, [blocker]);
      const reach = finder.find(walls, targets[0], targets);
      for (const cell of places) {
        let isHindered = false;
        for (let word = 0; word < open.words; word++) {
          isHindered ||= targetsFrom(reach, cell, 15, word) !== targetsFrom(open, cell, 15, word);
        }
        if (!isHindered || cell === blocker) continue;
        this.clashes[blocker].push(cell);
        this.clashes[cell].push(blocker);
      }
      board.meter.work += places.length * 3;
      yield;
    }
  }

  count(boxes: Int32Array): number {
    const { heat } = this;
    heat.fill(0);
    for (let box = 0; box < boxes.length; box++) this.add(heat, boxes[box], 1);
    let pairs = 0;
    for (let box = 0; box < boxes.length; box++) pairs += heat[boxes[box]];
    return pairs >> 1;
  }

  /** How the count changes when a box moves. */
  change(from: number, to: number): number {
    if (from !== this.from) {
      this.add(this.lifted, this.from, -1);
      this.add(this.lifted, from, 1);
      this.from = from;
    }
    return this.heat[to] - this.lifted[to] - this.heat[from];
  }

  private add(counts: Int32Array, cell: number, amount: number): void {
    const others = this.clashes[cell];
    for (let at = 0; at < others.length; at++) counts[others[at]] += amount;
    this.shared.direction.board.meter.work += others.length >> 2;
  }
}
