import type { IndexedBoard } from './board.ts';

/**
 * Counts the links between rooms that boxes cut. The floor runs in a loop about each island of wall, until a chain of
 * boxes, touching at sides or corners, ties that island to another. Counting such ties needs no list of rooms.
 */
export class RoomConnectivity {
  /** The count for the boxes last given to `link`. */
  cut = 0;
  private readonly board: IndexedBoard;
  /** The eight neighbours of each cell. Islands are numbered after the cells. */
  private readonly around: Int32Array;
  /** Union-find over boxes and islands, where the higher number is the root. It holds 0 for empty floor. */
  private readonly root: Int32Array;
  private readonly found = new Int32Array(8);

  constructor(board: IndexedBoard) {
    const { size, toGrid, width } = board;
    const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    const labels = board.fromGrid.slice();
    const isShore = new Uint8Array(labels.length);
    for (let cell = 1; cell < size; cell++) for (const step of steps) isShore[toGrid[cell] + step] = 1;
    let count = size;
    this.around = new Int32Array(size * 8);
    for (let at = 8; at < size * 8; at++) {
      const first = toGrid[at >> 3] + steps[at & 7];
      if (labels[first] === 0) {
        labels[first] = count++;
        const queue = [first];
        for (const wall of queue) {
          for (const step of steps) {
            if (!isShore[wall + step] || labels[wall + step] !== 0) continue;
            labels[wall + step] = labels[first];
            queue.push(wall + step);
          }
        }
      }
      this.around[at] = labels[first];
    }
    this.board = board;
    this.root = new Int32Array(count);
  }

  /** Ties together all boxes but the one on `lifted`. */
  link(boxes: Int32Array, lifted: number): void {
    const { root, around } = this;
    const { size, meter } = this.board;
    this.cut = 0;
    if (root.length === size + 1) return;
    root.fill(0);
    for (let island = size; island < root.length; island++) root[island] = island;
    for (let box = 0; box < boxes.length; box++) {
      const cell = boxes[box];
      if (cell <= 0 || cell === lifted) continue;
      let own = cell;
      root[cell] = cell;
      for (let at = cell * 8; at < cell * 8 + 8; at++) {
        const other = this.find(around[at]);
        if (other === 0 || other === own) continue;
        if (other >= size && own >= size) this.cut++;
        root[Math.min(own, other)] = Math.max(own, other);
        own = Math.max(own, other);
      }
    }
    meter.work += 10 + boxes.length * 4;
  }

  /** The count with one more box. */
  cutWith(cell: number): number {
    const { around, found } = this;
    const { size } = this.board;
    if (this.root.length === size + 1) return 0;
    let islands = 0;
    for (let at = cell * 8; at < cell * 8 + 8; at++) {
      const other = this.find(around[at]);
      if (other < size) continue;
      let known = 0;
      while (known < islands && found[known] !== other) known++;
      if (known === islands) found[islands++] = other;
    }
    return this.cut + Math.max(0, islands - 1);
  }

  private find(item: number): number {
    const { root } = this;
    let top = root[item];
    while (top !== root[top]) top = root[top];
    return top;
  }
}
