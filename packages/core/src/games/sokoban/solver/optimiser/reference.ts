import { Assignment } from '../model/assignment.ts';
import { SearchDirection } from '../model/search-direction.ts';
import type { Stretch } from './stretch.ts';

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The same box move, played the other way: a pull for a push, or a push for a pull. */
export function mirrored(direction: SearchDirection, state: number): number {
  return direction.board.next[direction.pull ? state : state ^ 2] * 4 + (state & 3);
}

/**
 * The stretch that a vicinity search tries to beat, played forwards or backwards. Its arrays have an entry for each
 * time, which is the number of pushes made so far.
 */
export class Reference {
  readonly direction: SearchDirection;
  readonly length: number;
  /** The boxes, as `words` words with a bit for each cell, and their hash. */
  readonly words: number;
  readonly bits: Int32Array;
  readonly hashes: Int32Array;
  readonly players: Int32Array;
  /** The moves made so far, and the steps to the next push. */
  readonly moves: Int32Array;
  readonly walks: readonly number[];
  /** Whether the next push goes on with the box of the last one. */
  readonly isMidRun: Uint8Array;
  /** A number for each cell, which one push lowers by 1 at most; and its sum over the boxes at each time. */
  readonly potential: Int32Array;
  readonly potentials: Int32Array;
  /** For each cell, the times at which a box has just come there. */
  readonly arrivals: number[][];
  /** Where the player has to end, or 0 for anywhere. Backwards from a solution's end, the first walk is free instead. */
  readonly exit: number;
  readonly hasFreeStart: boolean;

  constructor({ board, pushes, walks, exit }: Stretch, pull: boolean) {
    const { size, next, keys } = board;
    const direction = new SearchDirection(board, pull);
    const states = pull ? pushes.map((push) => next[push ^ 2] * 4 + (push & 3)).reverse() : pushes;
    const words = (size + 31) >> 5;
    const perTime = (): Int32Array => new Int32Array(pushes.length + 1);
    this.direction = direction;
    this.length = pushes.length;
    this.words = words;
    this.bits = new Int32Array((pushes.length + 1) * words);
    this.hashes = perTime();
    this.players = perTime();
    this.moves = perTime();
    this.potentials = perTime();
    this.walks = pull ? walks.toReversed() : walks;
    this.isMidRun = new Uint8Array(pushes.length + 1);
    const assignment = new Assignment(direction, direction.targets);
    assignment.usePrices(direction.sources);
    this.potential = new Int32Array(size).map((_, cell) => assignment.costAt(cell));
    this.arrivals = Array.from({ length: size }, () => []);
    this.exit = pull ? board.player : exit;
    this.hasFreeStart = pull && exit === 0;

    const toggle = (time: number, cell: number, sign: number): void => {
      this.bits[time * words + (cell >> 5)] ^= 1 << cell;
      this.hashes[time] ^= keys[cell * 4];
      this.potentials[time] += sign * this.potential[cell];
    };
    for (const cell of direction.sources) toggle(0, cell, 1);
    this.players[0] = pull ? exit || next[states[0]] : board.player;
    for (const [before, state] of states.entries()) {
      const time = before + 1;
      const cell = mirrored(direction, state) >> 2;
      this.bits.copyWithin(time * words, before * words, time * words);
      this.hashes[time] = this.hashes[before];
      this.potentials[time] = this.potentials[before];
      toggle(time, state >> 2, -1);
      toggle(time, cell, 1);
      this.players[time] = next[cell * 4 + (state & 3)];
      this.moves[time] = this.moves[before] + this.walks[before] + 1;
      this.isMidRun[time] = time < states.length && states[time] >> 2 === cell ? 1 : 0;
      this.arrivals[cell].push(time);
    }
    board.meter.work += 2000 + states.length * (20 + words) + size * 10;
  }

  /** No way through the stretch has fewer pushes. */
  get leastPushes(): number {
    return this.potentials[0] - this.potentials[this.length];
  }

  /** How many of these boxes stand where the reference has none at a time. */
  strays(boxes: Int32Array, time: number): number {
    const { bits, words } = this;
    let count = 0;
    for (let word = 0; word < words; word++) {
      const extra = boxes[word] & ~bits[time * words + word];
      if (extra !== 0) count += countBits(extra);
    }
    return count;
  }
}
