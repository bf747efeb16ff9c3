import { obstacles, walkDistances } from '../model/board.ts';
import type { DirectionContext } from '../search/direction-context.ts';
import type { MacroMove } from '../search/searcher.ts';

/** A step of a plan fills the cell `to`, from the cell `from`, or with any box if that is 0. */
export interface PackingStep {
  readonly from: number;
  readonly to: number;
}

/** Measures how much of a plan is done. */
export interface PackingOrder {
  /** The progress that is all of it. */
  readonly length: number;
  /** A cell that wants a box, in the position last measured. */
  readonly next: number;
  /** Also sets, in `gain`, the progress that one more box on a cell would make. */
  progress(filled: Uint8Array, gain: Int32Array): number;
}

/** An order to fill the targets in, which may park boxes on the way. Phase `k` is what `first` and `k` steps leave. */
export class PackingPlan implements PackingOrder {
  readonly length: number;
  next = 0;
  /** The cells that are to be filled before any step, in any order. */
  readonly first: readonly number[];
  readonly steps: readonly PackingStep[];
  /** For each phase, flags the cells where a box would be shut out of the plan by the steps to come. */
  readonly shutOut: Uint8Array[] = [];
  private readonly shared: DirectionContext;
  private readonly nearness: Int32Array[] = [];

  /** `macro moves` unpack the targets, and end with the boxes on `rest`. Without `parking`, only the final order is kept. */
  constructor(shared: DirectionContext, macros: readonly MacroMove[], rest: Int32Array, parking: boolean) {
    const steps: PackingStep[] = [];
    for (const macro of macros.toReversed()) {
      const step = { from: Math.max(0, macro.to), to: macro.from };
      if (steps.at(-1)?.to === step.from) step.from = (steps.pop() as PackingStep).from;
      if (step.from !== step.to) steps.push(step);
    }
    const staysFrom = (cell: number, phase: number): boolean =>
      steps.findLastIndex(({ from }) => from === cell) < phase;
    const first = Array.from(rest).filter((cell) => cell > 0);
    this.shared = shared;
    this.first = parking ? first : first.filter((cell) => staysFrom(cell, 0));
    this.steps = parking ? steps : steps.filter(({ to }, at) => staysFrom(to, at)).map(({ to }) => ({ from: 0, to }));
    this.length = this.first.length + this.steps.length;
  }

  /** Fills in `shutOut`, yielding after each phase. Boxes are to leave a place well before it closes. */
  *survey(): Generator<void> {
    const { steps, first, shutOut } = this;
    const { board } = this.shared.direction;
    const lastUse = new Int32Array(board.size).fill(-1);
    for (const [at, { from }] of steps.entries()) lastUse[from] = at;
    const walls = obstacles(
      board,
      first.filter((cell) => lastUse[cell] < 0),
    );
    const phase = obstacles(board, first);
    const { open } = this.shared.deadlocks;
    let known = 0;
    for (const [at, { from, to }] of steps.entries()) {
      if (lastUse[to] < at) walls[to] = 1;
      if (from !== 0) phase[from] = 0;
      phase[to] = 1;
      const later = [...new Set(steps.slice(at + 1).map((step) => step.to))];
      if (later.length === 0) break;
      const { live } = this.shared.deadlocks.finder.find(walls, later[later.length - 1], later, true);
      const shut = live.map((sides, cell) =>
        Number((sides & 15) === 0 && (open.live[cell] & 15) !== 0 && !phase[cell]),
      );
      const count = shut.reduce((sum, flag) => sum + flag, 0);
      if (count > known) while (shutOut.length <= at) shutOut.push(shut);
      known = count;
      yield;
    }
    const none = shutOut.at(-1) ?? new Uint8Array(board.size);
    while (shutOut.length <= steps.length) shutOut.push(none);
  }

  /** The last phase that is all there, counting the first cells one by one. */
  progress(filled: Uint8Array, gain: Int32Array): number {
    const { first, steps } = this;
    let missing = 0;
    // While just one cell is missing, the sum of the missing cells names it.
    let sum = 0;
    gain.fill(0);
    this.next = steps[0]?.to ?? 0;
    for (let at = 0; at < first.length; at++) {
      if (filled[first[at]]) continue;
      missing++;
      sum += first[at];
      this.next = first[at];
    }
    let done = first.length - missing;
    for (let at = 0; at < first.length; at++) gain[first[at]] = done + 1;
    for (let at = 0; at < steps.length; at++) {
      const { from, to } = steps[at];
      missing += filled[from] - filled[to];
      sum += (1 - filled[to]) * to - (1 - filled[from]) * from;
      if (missing === 1) gain[sum] = first.length + at + 1;
      if (missing > 0) continue;
      done = first.length + at + 1;
      this.next = done < this.length ? steps[at + 1].to : 0;
    }
    this.shared.direction.board.meter.work += 10 + this.length;
    return done;
  }

  /** The steps from each cell to one of the plan's. */
  distancesTo(cell: number): Int32Array {
    const { board } = this.shared.direction;
    this.nearness[cell] ??= walkDistances(board, obstacles(board), [cell]);
    return this.nearness[cell];
  }
}
