import { type IndexedBoard, obstacles, SIDES } from '../model/board.ts';

/** Plays pushes, each given as the state before it, and finds the shortest walks between them. */
export class Walker {
  readonly filled: Uint8Array;
  player: number;
  private readonly board: IndexedBoard;
  private readonly visit: Int32Array;
  /** The side of each visited cell that leads to where the last walk ends. */
  private readonly onward: Uint8Array;
  private readonly queue: Int32Array;
  private visits = 0;

  constructor(board: IndexedBoard) {
    this.board = board;
    this.filled = obstacles(board, board.boxes);
    this.player = board.player;
    this.visit = new Int32Array(board.size);
    this.onward = new Uint8Array(board.size);
    this.queue = new Int32Array(board.size);
  }

  /** Whether the player can walk to a cell. */
  canReach(end: number): boolean {
    const { filled, visit, onward, queue, player } = this;
    const { next, meter } = this.board;
    if (filled[end]) return false;
    const mark = ++this.visits;
    let count = 1;
    queue[0] = end;
    visit[end] = mark;
    for (let at = 0; at < count && visit[player] !== mark; at++) {
      for (let side = 0; side < 4; side++) {
        const beside = next[queue[at] * 4 + side];
        if (filled[beside] || visit[beside] === mark) continue;
        visit[beside] = mark;
        onward[beside] = side ^ 2;
        queue[count++] = beside;
      }
    }
    meter.work += 10 + count * 2;
    return visit[player] === mark;
  }

  /** The steps to a cell, as letters, or null if there is no way. */
  walkTo(end: number): string | null {
    const { onward, player } = this;
    const { next } = this.board;
    if (!this.canReach(end)) return null;
    let letters = '';
    for (let cell = player; cell !== end; cell = next[cell * 4 + onward[cell]]) letters += SIDES[onward[cell]];
    return letters;
  }

  /** Walks to a push and makes it. Returns the letters, or null, with nothing changed, if it cannot be done. */
  play(state: number): string | null {
    const { next } = this.board;
    const walk = this.filled[state >> 2] && !this.filled[next[state ^ 2]] ? this.walkTo(next[state]) : null;
    if (walk === null) return null;
    this.force(state);
    return walk + SIDES[(state & 3) ^ 2].toUpperCase();
  }

  /** Makes a push unchecked. */
  force(state: number): void {
    this.filled[state >> 2] = 0;
    this.filled[this.board.next[state ^ 2]] = 1;
    this.player = state >> 2;
  }
}

/** Cuts pushes into runs: runs that move one box. */
export function toBoxRuns({ next }: IndexedBoard, pushes: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const [at, push] of pushes.entries()) {
    if (at === 0 || next[pushes[at - 1] ^ 2] !== push >> 2) runs.push([]);
    runs[runs.length - 1].push(push);
  }
  return runs;
}
