import { Assignment } from '../model/assignment.ts';
import { obstacles } from '../model/board.ts';
import type { Course } from '../model/course.ts';
import type { Position } from '../model/position.ts';
import { ADVISED, Advisors, features, type Guide, MINORS, rankOf, SKIPPED } from '../search/guide.ts';
import type { Moves } from '../search/moves.ts';
import { T } from '../tune.ts';

const BEST = 0;
const CLOSER = 1;
const CONNECTOR = 2;
const EXPLORER = 3;

/** Heads for given cells, in any order: by the boxes that are on them, the zones, and the distance that is left. */
export class ApproachGuide implements Guide {
  readonly isRelaxed = false;
  private readonly assignment: Assignment;
  private readonly isAim: Uint8Array;
  private readonly advisors = new Advisors();
  private readonly style: number;

  constructor(course: Course, aims: Int32Array, style: number) {
    this.assignment = new Assignment(course, aims);
    this.isAim = obstacles(course.board, aims);
    this.style = style;
  }

  private major(astray: number, zones: number, loops: number, distance: number): number {
    switch (this.style & 7) {
      case 0:
        return features(zones, astray >> 4, astray & 15, 0);
      case 1:
        return features(astray, zones, 0, 0);
      case 2:
        return features(astray + 2 * zones, zones, 0, 0);
      case 3:
        return features(distance >> 2, zones, 0, 0);
      case 4:
        return features(astray + 2 * zones + loops, zones, 0, 0);
      default:
        return features((distance + 4 * astray + 8 * zones + 2 * loops) >> 2, 0, 0, 0);
    }
  }

  rate(position: Position, moves: Moves): number {
    const { assignment, isAim, advisors } = this;
    const { boxes, zones } = position;
    const astray = boxes.length - position.countOn(isAim);
    const distance = assignment.update(boxes);
    const major = this.major(astray, zones, moves.loopsBefore, distance);
    for (let move = 0, lifted = -1; move < moves.count; move++) {
      if (moves.flags[move] & SKIPPED) continue;
      if (moves.box[move] !== lifted) {
        lifted = moves.box[move];
        assignment.lift(lifted);
      }
      const cell = moves.state[move] >> 2;
      const left = assignment.costAt(cell);
      moves.major[move] = this.major(
        astray + isAim[boxes[lifted]] - isAim[cell],
        moves.zones[move],
        moves.loops[move],
        left,
      );
      moves.minor[move] = Math.min(MINORS - 1, left + moves.loops[move] * (T.aloop ?? 0));
      if (this.style & 8) moves.flags[move] = ADVISED;
      const rank = rankOf(moves, move);
      if (rank < major * MINORS + distance + moves.loopsBefore * (T.aloop ?? 0)) advisors.offer(BEST, move, rank);
      if (this.style & 16) {
        if (left < distance && moves.zones[move] <= zones) advisors.offer(CLOSER, move, left);
        if (moves.zones[move] < zones) advisors.offer(CONNECTOR, move, rank);
        if (moves.gained[move] > 0) advisors.offer(EXPLORER, move, rank);
      }
    }
    advisors.advise(moves);
    return major;
  }
}
