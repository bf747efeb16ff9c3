import type { Course } from '../model/course.ts';
import type { Position } from '../model/position.ts';
import { Advisors, features, type Guide, rankOf, SKIPPED } from '../search/guide.ts';
import type { Moves } from '../search/moves.ts';
import type { Hotspots } from './hotspots.ts';
import type { Order, Plan } from './plan.ts';

const PACKER = 0;
const CONNECTOR = 1;
const COOLER = 2;
const OPENER = 3;
const RESCUER = 4;
const LOOPER = 5;
const EXPLORER = 6;

export interface PackingManner {
  /** Other things being equal, boxes go away from the targets at -1, and towards them at 1. */
  readonly drift: number;
  /** Whether a step of the plan is worth only so many zones and ways round. */
  readonly isWary: boolean;
  /** How many steps of the plan a box that would be shut out is as bad as. */
  readonly strayPrice: number;
  /** Whether to advise moves that open a way round or a zone, even if they close another. */
  readonly explores: boolean;
}

/** Follows a plan: by the steps done, the zones, the ways round, the boxes shut out of the plan, and the hotspots. */
export class PackingGuide implements Guide {
  readonly isRelaxed = false;
  private readonly course: Course;
  private readonly plan: Plan;
  private readonly hotspots: Hotspots;
  private readonly order: Order;
  /** The progress that one more box on each cell would make. */
  private readonly gain: Int32Array;
  private readonly advisors = new Advisors();
  private readonly manner: PackingManner;

  constructor(course: Course, plan: Plan, order: Order, hotspots: Hotspots, manner: PackingManner) {
    this.course = course;
    this.plan = plan;
    this.hotspots = hotspots;
    this.order = order;
    this.gain = new Int32Array(course.board.size);
    this.manner = manner;
  }

  rate(position: Position, moves: Moves): number {
    const { plan, order, hotspots, advisors, gain } = this;
    const { drift, explores } = this.manner;
    const { nearest, board } = this.course;
    const { boxes, filled, zones } = position;
    const total = order.length;
    const done = order.progress(filled, gain);
    const stage = Math.max(0, done - plan.first.length);
    const shutOut = plan.shutOut[stage];
    const strays = position.countOn(shutOut);
    const nearness = plan.distancesTo(order.next);
    const heat = hotspots.count(boxes);
    let distance = 4096;
    for (let box = 0; box < boxes.length; box++) distance += drift * nearest[boxes[box]];
    let kept = 0;
    for (let move = 0, lifted = -1; move < moves.count; move++) {
      if (moves.flags[move] & SKIPPED) continue;
      const from = boxes[moves.box[move]];
      const cell = moves.state[move] >> 2;
      if (moves.box[move] !== lifted) {
        lifted = moves.box[move];
        filled[from] = 0;
        kept = order.progress(filled, gain);
        filled[from] = 1;
      }
      const after = Math.max(kept, gain[cell]);
      const shut = after === done ? shutOut : plan.shutOut[Math.max(0, after - plan.first.length)];
      const straysAfter = (shut === shutOut ? strays : position.countOn(shut)) - shut[from] + shut[cell];
      const warming = hotspots.change(from, cell);
      const spread = Math.max(0, Math.min(8191, distance + drift * (nearest[cell] - nearest[from])));
      moves.major[move] = this.major(total - after, moves.zones[move], moves.loops[move], straysAfter);
      moves.minor[move] = (Math.min(127, heat + warming) << 13) | spread;
      if (after < done) continue;
      const rank = rankOf(moves, move);
      if (after > done) advisors.offer(PACKER, move, rank);
      if (moves.zones[move] < zones) advisors.offer(CONNECTOR, move, rank);
      if (explores && moves.loops[move] < moves.loopsBefore) advisors.offer(LOOPER, move, rank);
      if (explores && moves.gained[move] > 0) advisors.offer(EXPLORER, move, rank);
      if (warming < 0) advisors.offer(COOLER, move, rank);
      if (moves.zones[move] > zones || moves.loops[move] > moves.loopsBefore) continue;
      if (straysAfter < strays) advisors.offer(RESCUER, move, rank);
      if (nearness[cell] > nearness[from]) advisors.offer(OPENER, move, nearness[from] * board.size - nearness[cell]);
    }
    if (advisors.hasChosen(PACKER)) advisors.withdraw(OPENER);
    advisors.advise(moves);
    board.meter.work += moves.count * 4;
    return this.major(total - done, zones, moves.loopsBefore, strays);
  }

  private major(left: number, zones: number, loops: number, strays: number): number {
    const work = left + strays * this.manner.strayPrice;
    return this.manner.isWary ? 3 * work + zones + loops : features(work, zones, loops, strays);
  }
}
