import type { Position } from '../model/position.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import { Advisors, type FeatureSpace, rankOf, SKIPPED, toMajor } from '../search/feature-space.ts';
import type { MoveList } from '../search/moves.ts';
import type { Hotspots } from './hotspots.ts';
import type { PackingOrder, PackingPlan } from './packing-plan.ts';

const PACKER = 0;
const CONNECTOR = 1;
const COOLER = 2;
const OPENER = 3;
const RESCUER = 4;
const ROOM_CONNECTOR = 5;
const EXPLORER = 6;

export interface PackingStyle {
  /** Other things being equal, boxes go away from the targets at -1, and towards them at 1. */
  readonly drift: number;
  /** Whether a step of the plan is worth only so many zones and room links. */
  readonly blendsFeatures: boolean;
  /** How many steps of the plan a box that would be shut out is as bad as. */
  readonly strayPrice: number;
  /** Whether to advise moves that open a room link or a zone, even if they close another. */
  readonly explores: boolean;
}

/** Follows a plan: by the steps done, the zones, the room links, the boxes shut out of the plan, and the hotspots. */
export class PackingFeatures implements FeatureSpace {
  readonly isRelaxed = false;
  private readonly direction: SearchDirection;
  private readonly plan: PackingPlan;
  private readonly hotspots: Hotspots;
  private readonly order: PackingOrder;
  /** The progress that one more box on each cell would make. */
  private readonly gain: Int32Array;
  private readonly advisors = new Advisors();
  private readonly style: PackingStyle;

  constructor(
    direction: SearchDirection,
    plan: PackingPlan,
    order: PackingOrder,
    hotspots: Hotspots,
    style: PackingStyle,
  ) {
    this.direction = direction;
    this.plan = plan;
    this.hotspots = hotspots;
    this.order = order;
    this.gain = new Int32Array(direction.board.size);
    this.style = style;
  }

  rate(position: Position, moves: MoveList): number {
    const { plan, order, hotspots, advisors, gain } = this;
    const { drift, explores } = this.style;
    const { nearest, board } = this.direction;
    const { boxes, filled, zones } = position;
    const total = order.length;
    const done = order.progress(filled, gain);
    const phase = Math.max(0, done - plan.first.length);
    const shutOut = plan.shutOut[phase];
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
      const straysThen = (shut === shutOut ? strays : position.countOn(shut)) - shut[from] + shut[cell];
      const warming = hotspots.change(from, cell);
      const spread = Math.max(0, Math.min(8191, distance + drift * (nearest[cell] - nearest[from])));
      moves.major[move] = this.major(total - after, moves.zones[move], moves.roomCuts[move], straysThen);
      moves.minor[move] = (Math.min(127, heat + warming) << 13) | spread;
      if (after < done) continue;
      const rank = rankOf(moves, move);
      if (after > done) advisors.offer(PACKER, move, rank);
      if (moves.zones[move] < zones) advisors.offer(CONNECTOR, move, rank);
      if (explores && moves.roomCuts[move] < moves.roomCutsBefore) advisors.offer(ROOM_CONNECTOR, move, rank);
      if (explores && moves.gained[move] > 0) advisors.offer(EXPLORER, move, rank);
      if (warming < 0) advisors.offer(COOLER, move, rank);
      if (moves.zones[move] > zones || moves.roomCuts[move] > moves.roomCutsBefore) continue;
      if (straysThen < strays) advisors.offer(RESCUER, move, rank);
      if (nearness[cell] > nearness[from]) advisors.offer(OPENER, move, nearness[from] * board.size - nearness[cell]);
    }
    if (advisors.hasChosen(PACKER)) advisors.withdraw(OPENER);
    advisors.advise(moves);
    board.meter.work += moves.count * 4;
    return this.major(total - done, zones, moves.roomCutsBefore, strays);
  }

  private major(left: number, zones: number, roomCuts: number, strays: number): number {
    const work = left + strays * this.style.strayPrice;
    return this.style.blendsFeatures ? 3 * work + zones + roomCuts : toMajor(work, zones, roomCuts, strays);
  }
}
