import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Freeze } from '../deadlocks/freeze.ts';
import { walkDistances } from '../model/board.ts';
import type { Estimate } from '../model/estimate.ts';
import { HOME, Position } from '../model/position.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import { Buckets } from '../store/buckets.ts';
import { HashTable } from '../store/hash-table.ts';
import { Arena, type Memory, offsetOf } from '../store/memory.ts';
import { PiCorral } from './pi-corral.ts';
import { firstZones, type MacroMove, type Meeting, reversed, type Searcher, toMacro } from './searcher.ts';

export interface PushSearchSetting {
  readonly direction: SearchDirection;
  readonly memory: Memory;
  readonly estimate: Estimate;
  /** What a move made counts for, beside a move still to come. At 1 the first solution is the shortest. */
  readonly costWeight: number;
  /** Whether steps count as moves too. */
  readonly countsSteps?: boolean;
  /** Without them, as on a level too large for them, it only looks for frozen boxes. */
  readonly deadlocks?: Deadlocks;
  /** Whether to use only the patterns that `deadlocks` already knows. */
  readonly skipsProofs?: boolean;
  readonly meeting?: Meeting;
}

/** The fields of a move that waits its turn, after its link. `FROM` is a record of the move before, then the boxes. */
const FROM = 1;
const STATE = 2;
const COST = 3;

/** A* over single pushes, or pulls. The estimate is consistent, so the first visit to a position is the cheapest. */
export class PushSearch implements Searcher {
  readonly direction: SearchDirection;
  /** The record of each position, or -1 for a lost one. */
  readonly table: HashTable;
  readonly isComplete = true;
  solution: MacroMove[] | null = null;
  placed = 0;
  private readonly setting: PushSearchSetting;
  private readonly freeze: Freeze;
  private readonly corral: PiCorral | null;
  private readonly position: Position;
  private readonly records: Arena;
  private readonly waiting: Buckets;
  private readonly roots: number[];

  constructor(setting: PushSearchSetting) {
    const { direction, memory } = setting;
    this.setting = setting;
    this.direction = direction;
    this.freeze = new Freeze(direction);
    // Bringing a push forward keeps the number of pushes, but can lengthen the walks.
    this.corral = setting.deadlocks && !setting.countsSteps && !direction.pull ? new PiCorral(direction) : null;
    this.position = new Position(direction.board);
    this.records = new Arena(memory);
    this.waiting = new Buckets(this.records);
    this.table = new HashTable(memory);
    this.roots = firstZones(direction, this.position);
  }

  step(): boolean {
    const { records, position, roots } = this;
    const { board, to, isTarget, sources, pull } = this.direction;
    if (roots.length > 0) {
      position.load(sources).enter(roots.pop() as number);
      this.expand(0, 0, -1);
      return true;
    }
    const move = this.waiting.take();
    if (move === 0) return false;
    const from = records.get(move, FROM);
    const state = records.get(move, STATE);
    const { boxes } = position.load(records.page(from), offsetOf(from) + 1);
    let moved = 0;
    while (boxes[moved] !== state >> 2) moved++;
    boxes[moved] = to[state];
    position.enter(board.next[to[state] * 4 + (state & 3)]);
    const placed = position.countOn(isTarget);
    const isDone = placed === boxes.length && (!pull || position.zone[board.player] === HOME);
    const rest = isDone ? [] : this.setting.meeting?.find(position.low ^ position.homeKey, position.high);
    this.placed = Math.max(this.placed, placed);
    if (rest) this.solution = pull ? reversed([...this.macros(move), ...rest]) : [...this.macros(move), ...rest];
    else this.expand(move, records.get(move, COST), moved);
    return true;
  }

  path(record: number): MacroMove[] {
    return this.macros(this.records.get(record, 0));
  }

  release(): void {
    this.records.release();
    this.table.clear();
  }

  private expand(move: number, cost: number, moved: number): void {
    const { position, records, corral, table } = this;
    const { deadlocks, countsSteps, estimate, meeting, skipsProofs } = this.setting;
    const { board } = this.direction;
    const { boxes } = position;
    const low = position.low ^ (countsSteps ? board.keys[position.player * 4 + 2] : position.homeKey);
    if (table.get(low, position.high) !== 0) return;
    if (!skipsProofs && deadlocks?.isLost(position, moved < 0 ? 0 : boxes[moved])) {
      table.set(low, position.high, -1);
      return;
    }
    corral?.find(skipsProofs ? position.survey() : position);
    const record = records.allocate(1 + boxes.length);
    const page = records.page(record);
    page[offsetOf(record)] = move;
    for (let box = 0; box < boxes.length; box++) page[offsetOf(record) + 1 + box] = boxes[box];
    table.set(low, position.high, record);
    meeting?.visited.add(low);
    const walks = countsSteps ? walkDistances(board, position.filled, [position.player]) : null;
    estimate.update(boxes);
    // Of equals the last is tried first, so the box that has just moved goes last, and keeps moving.
    for (let turn = 1; turn <= boxes.length; turn++) {
      const box = (moved + turn) % boxes.length;
      if (corral?.allows(boxes[box]) !== false) this.addMoves(record, box, cost, walks);
    }
    board.meter.work += 30 + boxes.length * 4;
  }

  private addMoves(record: number, box: number, cost: number, walks: Int32Array | null): void {
    const { records } = this;
    const { estimate, costWeight, deadlocks } = this.setting;
    const { to, clearance, board } = this.direction;
    const { boxes, filled, zone } = this.position;
    const from = boxes[box];
    let isLifted = false;
    for (let state = from * 4; state < from * 4 + 4; state++) {
      const ahead = to[state];
      if (filled[ahead] || zone[clearance[state]] !== HOME) continue;
      if (zone[board.next[state]] !== HOME) continue;
      filled[from] = 0;
      filled[ahead] = 1;
      const player = board.next[ahead * 4 + (state & 3)];
      const isLost = this.freeze.checkAround(ahead, filled) || deadlocks?.patterns.findAt(ahead, filled, player);
      filled[ahead] = 0;
      filled[from] = 1;
      if (isLost) continue;
      if (!isLifted) estimate.lift(box);
      isLifted = true;
      const total = cost + 1 + (walks ? walks[clearance[state]] : 0);
      const move = this.waiting.add(estimate.costAt(ahead) + Math.floor(total * costWeight), 3);
      records.set(move, FROM, record);
      records.set(move, STATE, state);
      records.set(move, COST, total);
      board.meter.work += 12;
    }
  }

  private macros(last: number): MacroMove[] {
    const { records } = this;
    const macros: MacroMove[] = [];
    for (let move = last; move !== 0; move = records.get(records.get(move, FROM), 0)) {
      macros.push(toMacro(this.direction, records.get(move, STATE)));
    }
    return macros.reverse();
  }
}
