import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Freeze } from '../deadlocks/freeze.ts';
import type { Estimate } from '../model/assignment.ts';
import { walkDistances } from '../model/board.ts';
import type { Course } from '../model/course.ts';
import { HOME, Position } from '../model/position.ts';
import { Heap } from '../store/heap.ts';
import { Arena, type Memory, offsetOf } from '../store/memory.ts';
import { Table } from '../store/table.ts';
import { PiCorral } from './pi-corral.ts';

/** What a search keeps least, or `anything` to head for the goals at any cost. */
export type Aim = 'pushes' | 'moves' | 'anything';

/** The fields of a push that waits its turn. `FROM` is a record of the push before it, followed by the boxes. */
const FROM = 0;
const STATE = 1;
const COST = 2;
const NEXT = 3;

/** A* over single pushes. The estimate is consistent, so the first visit to a position is the cheapest. */
export class PushSearch {
  /** The states before each push of the solution, once found. */
  solution: number[] | null = null;
  placed = 0;
  readonly seen: Table;
  private readonly course: Course;
  private readonly aim: Aim;
  private readonly estimate: Estimate;
  private readonly deadlocks: Deadlocks | null;
  private readonly freeze: Freeze;
  private readonly corral: PiCorral | null;
  private readonly position: Position;
  private readonly records: Arena;
  /** For each priority, the last push of a linked list; and the priorities that have one. */
  private readonly buckets = new Map<number, number>();
  private readonly priorities = new Heap();
  private hasStarted = false;

  /** Without `deadlocks`, as on a level too large for them, it only looks for frozen boxes. */
  constructor(course: Course, aim: Aim, estimate: Estimate, deadlocks: Deadlocks | null, memory: Memory) {
    this.course = course;
    this.aim = aim;
    this.estimate = estimate;
    this.deadlocks = deadlocks;
    this.freeze = new Freeze(course);
    // Bringing a push forward keeps the number of pushes, but can lengthen the walks.
    this.corral = deadlocks && aim !== 'moves' ? new PiCorral(course) : null;
    this.position = new Position(course.board);
    this.records = new Arena(memory);
    this.seen = new Table(memory);
  }

  /** Tries one push. Returns false when there are none left. */
  step(): boolean {
    const { records, position, buckets, priorities } = this;
    const { board, to, isTarget } = this.course;
    if (!this.hasStarted) {
      this.hasStarted = true;
      position.load(board.boxes).enter(board.player);
      this.expand(0, 0, -1);
      return true;
    }
    if (priorities.size === 0) return false;
    const push = buckets.get(priorities.top) as number;
    if (records.get(push, NEXT) === 0) buckets.delete(priorities.pop());
    else buckets.set(priorities.top, records.get(push, NEXT));
    const from = records.get(push, FROM);
    const state = records.get(push, STATE);
    const moved = position.load(records.page(from), offsetOf(from) + 1).boxes.indexOf(state >> 2);
    position.boxes[moved] = to[state];
    position.enter(state >> 2);
    this.placed = Math.max(this.placed, position.countOn(isTarget));
    if (this.placed === position.boxes.length) this.solution = this.path(push);
    else this.expand(push, records.get(push, COST), moved);
    return true;
  }

  release(): void {
    this.records.release();
    this.seen.clear();
  }

  private expand(push: number, cost: number, moved: number): void {
    const { position, records, deadlocks, corral } = this;
    const { board } = this.course;
    const { boxes } = position;
    const low = position.low ^ (this.aim === 'moves' ? board.keys[position.player * 4 + 2] : position.homeKey);
    if (this.seen.get(low, position.high) !== 0) return;
    this.seen.set(low, position.high, 1);
    if (deadlocks?.isLost(position, moved < 0 ? 0 : boxes[moved])) return;
    corral?.find(position);
    const record = records.allocate(1 + boxes.length);
    records.set(record, 0, push);
    records.page(record).set(boxes, offsetOf(record) + 1);
    const walks = this.aim === 'moves' ? walkDistances(board, position.filled, [position.player]) : null;
    this.estimate.update(boxes);
    // Of equals the last is tried first, so the box that has just moved goes last, and keeps moving.
    for (let turn = 1; turn <= boxes.length; turn++) {
      const box = (moved + turn) % boxes.length;
      if (corral?.allows(boxes[box]) !== false) this.addPushes(record, box, cost, walks);
    }
    board.meter.work += 50 + boxes.length * 4;
  }

  private addPushes(record: number, box: number, cost: number, walks: Int32Array | null): void {
    const { records, buckets, estimate } = this;
    const { to, room } = this.course;
    const { boxes, filled, zone } = this.position;
    const from = boxes[box];
    let isLifted = false;
    for (let state = from * 4; state < from * 4 + 4; state++) {
      const ahead = to[state];
      if (filled[ahead] || zone[room[state]] !== HOME) continue;
      filled[from] = 0;
      filled[ahead] = 1;
      const isLost = this.freeze.checkAround(ahead, filled);
      filled[ahead] = 0;
      filled[from] = 1;
      if (isLost) continue;
      if (!isLifted) estimate.lift(box);
      isLifted = true;
      const total = cost + 1 + (walks ? walks[room[state]] : 0);
      const priority = estimate.costAt(ahead) + (this.aim === 'anything' ? total >> 2 : total);
      const push = records.allocate(4);
      const next = buckets.get(priority) ?? 0;
      records.set(push, FROM, record);
      records.set(push, STATE, state);
      records.set(push, COST, total);
      records.set(push, NEXT, next);
      buckets.set(priority, push);
      if (next === 0) this.priorities.push(priority, priority);
      this.course.board.meter.work += 15;
    }
  }

  private path(last: number): number[] {
    const { records } = this;
    const pushes: number[] = [];
    for (let push = last; push !== 0; push = records.get(records.get(push, FROM), 0))
      pushes.push(records.get(push, STATE));
    return pushes.reverse();
  }
}
