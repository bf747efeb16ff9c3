import { Assignment } from '../model/assignment.ts';
import { obstacles } from '../model/board.ts';
import type { Position } from '../model/position.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import { Advisors, type FeatureSpace, MINORS, rankOf, SKIPPED } from '../search/feature-space.ts';
import type { MoveList } from '../search/moves.ts';

const BEST = 0;
const CLOSER = 1;
const CONNECTOR = 2;
const EXPLORER = 3;

/** How many moves a box out of place is as bad as, and a zone, and a room link that is cut. */
export interface Prices {
  readonly box: number;
  readonly zone: number;
  readonly roomCut: number;
}

/** Heads for given cells, in any order. Its one feature blends the distance left with the other signs of progress. */
export class ApproachFeatures implements FeatureSpace {
  readonly isRelaxed = false;
  private readonly assignment: Assignment;
  private readonly isAim: Uint8Array;
  private readonly prices: Prices;
  private readonly advisors = new Advisors();

  constructor(direction: SearchDirection, aims: Int32Array, prices: Prices) {
    this.assignment = new Assignment(direction, aims);
    this.isAim = obstacles(direction.board, aims);
    this.prices = prices;
  }

  rate(position: Position, moves: MoveList): number {
    const { assignment, isAim, advisors } = this;
    const { boxes, zones } = position;
    const astray = boxes.length - position.countOn(isAim);
    const distance = assignment.update(boxes);
    const major = this.major(distance, astray, zones, moves.roomCutsBefore);
    for (let move = 0, lifted = -1; move < moves.count; move++) {
      if (moves.flags[move] & SKIPPED) continue;
      if (moves.box[move] !== lifted) {
        lifted = moves.box[move];
        assignment.lift(lifted);
      }
      const cell = moves.state[move] >> 2;
      const left = assignment.costAt(cell);
      const astrayAfter = astray + isAim[boxes[lifted]] - isAim[cell];
      moves.major[move] = this.major(left, astrayAfter, moves.zones[move], moves.roomCuts[move]);
      moves.minor[move] = Math.min(MINORS - 1, left);
      const rank = rankOf(moves, move);
      if (rank < major * MINORS + distance) advisors.offer(BEST, move, rank);
      if (left < distance && moves.zones[move] <= zones) advisors.offer(CLOSER, move, left);
      if (moves.zones[move] < zones) advisors.offer(CONNECTOR, move, rank);
      if (moves.gained[move] > 0) advisors.offer(EXPLORER, move, rank);
    }
    advisors.advise(moves);
    return major;
  }

  private major(distance: number, astray: number, zones: number, roomCuts: number): number {
    const { box, zone, roomCut } = this.prices;
    return (distance + box * astray + zone * zones + roomCut * roomCuts) >> 3;
  }
}
