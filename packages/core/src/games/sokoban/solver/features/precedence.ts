import { obstacles } from '../model/board.ts';
import type { DirectionContext } from '../search/direction-context.ts';
import type { PackingOrder, PackingPlan } from './packing-plan.ts';

/**
 * A plan without parking, loosened to a partial order: a target waits only for the earlier ones that it would shut
 * off. Goal rooms that have nothing to do with each other can then be filled side by side.
 */
export class Precedence implements PackingOrder {
  readonly length: number;
  next = 0;
  private readonly shared: DirectionContext;
  private readonly cells: readonly number[];
  private readonly firstCount: number;
  /** For each of `cells`, those that it waits for. */
  private readonly waitsFor: number[][];
  private readonly isDone: Uint8Array;

  constructor(shared: DirectionContext, { first, steps }: PackingPlan) {
    this.shared = shared;
    this.cells = [...first, ...steps.map(({ to }) => to)];
    this.length = this.cells.length;
    this.firstCount = first.length;
    this.waitsFor = this.cells.map(() => []);
    this.isDone = new Uint8Array(this.length);
  }

  /** Finds what waits for what, yielding often. */
  *survey(): Generator<void> {
    const { cells, firstCount } = this;
    const { board, sources } = this.shared.direction;
    for (const [at, cell] of cells.entries()) {
      const walls = obstacles(board, at < firstCount ? [] : cells.slice(0, at));
      const feeders = (): number => {
        const { live } = this.shared.deadlocks.finder.find(walls, cell, [cell], true);
        return sources.filter((source) => source !== cell && live[source] & 15).length;
      };
      const enough = Math.max(1, feeders() / 2);
      // Later targets are walled up in runs, and a run that shuts this one off is halved.
      const runs = [[Math.max(at + 1, firstCount), cells.length]];
      for (let run = runs.pop(); run; run = runs.pop()) {
        const [start, end] = run;
        for (const later of cells.slice(start, end)) walls[later] = 1;
        if (start === end || feeders() >= enough) continue;
        for (const later of cells.slice(start, end)) walls[later] = 0;
        if (end === start + 1) this.waitsFor[start].push(at);
        else runs.push([(start + end) >> 1, end], [start, (start + end) >> 1]);
        yield;
      }
      yield;
    }
  }

  progress(filled: Uint8Array, gain: Int32Array): number {
    const { cells, waitsFor, isDone } = this;
    let done = 0;
    this.next = 0;
    for (let at = 0; at < cells.length; at++) {
      const earlier = waitsFor[at];
      let met = earlier.length;
      while (met > 0 && isDone[earlier[met - 1]]) met--;
      isDone[at] = met === 0 ? filled[cells[at]] : 0;
      done += isDone[at];
      gain[cells[at]] = met === 0 ? 1 : 0;
      if (this.next === 0 && !isDone[at]) this.next = cells[at];
    }
    for (let at = 0; at < cells.length; at++) gain[cells[at]] *= done + 1;
    this.shared.direction.board.meter.work += 10 + cells.length * 3;
    return done;
  }
}
