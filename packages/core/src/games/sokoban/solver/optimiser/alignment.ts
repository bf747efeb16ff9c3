import { BASE, TIME } from './beam.ts';
import type { Reference } from './reference.ts';

/** What makes a position unlikely to lie on a better solution, in points of score. */
export interface Penalties {
  /** A move and a push more than the reference has made. */
  readonly move: number;
  readonly push: number;
  /** What a push's worth of progress beyond the reference makes up for. */
  readonly progress: number;
  /** A box that is not where the reference has one; and, in sixteenths, each push for which it stays so. */
  readonly stray: number;
  readonly age: number;
  /** The most that savings count for. Many of them only put off work that has to be done. */
  readonly lead: number;
  /** How many halves of the reference's next walk are forgiven to a player who stands somewhere else. */
  readonly lenience: number;
  /** The most that chance adds, and its seed. */
  readonly noise: number;
  readonly seed: number;
}

/**
 * Finds the time of the reference that a position is most like, and scores it against that. Its waste is what it has
 * spent beyond the reference, and counts from its base: the waste when its path last left the reference.
 */
export class Alignment {
  /** The time and the base, in sixteenths, of the position last scored. */
  time = 0;
  base = 0;
  private readonly reference: Reference;
  private readonly penalties: Penalties;
  /** What the reference has spent at each time. */
  private readonly expected: Int32Array;

  constructor(reference: Reference, penalties: Penalties) {
    this.reference = reference;
    this.penalties = penalties;
    this.expected = reference.moves.map((moves, time) => this.spending(moves, time, reference.potentials[time]));
  }

  spending(moves: number, pushes: number, potential: number): number {
    const { move, push, progress } = this.penalties;
    return moves * move + pushes * push + potential * progress;
  }

  /** Scores the child of `layer[node]` in which a box has come to `cell`. Only the reference's own positions score 0. */
  score(layer: Int32Array, node: number, boxes: Int32Array, cell: number, player: number, spent: number): number {
    const { reference, expected } = this;
    const { move, lenience, lead, stray, age } = this.penalties;
    const arrivals = reference.arrivals[cell];
    const base = layer[node + BASE];
    let later = 0;
    while (later < arrivals.length && arrivals[later] <= layer[node + TIME]) later++;
    let score = 1 << 29;
    // The times to try are the parent's, and the nearest ones at which the reference brings a box to that cell.
    for (let at = Math.max(0, later - 1), end = Math.min(arrivals.length, later + 2); at <= end; at++) {
      const time = at < end ? arrivals[at] : layer[node + TIME];
      const isInStep = player === reference.players[time];
      const waste = spent - expected[time] - (isInStep ? 0 : (reference.walks[time] * move * lenience) >> 1);
      const strays = reference.strays(boxes, time);
      const points = strays === 0 && isInStep ? 0 : 1 + Math.max(0, waste - (base >> 4) + lead) + strays * stray;
      if (points >= score) continue;
      score = points;
      this.time = time;
      this.base = points === 0 ? waste * 16 : Math.min(base, (waste + lead) * 16) - strays * age;
    }
    return score;
  }
}
