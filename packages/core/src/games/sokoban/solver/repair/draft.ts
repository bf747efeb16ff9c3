import { Position } from '../model/position.ts';
import { type MacroMove, toMacro } from '../search/searcher.ts';
import { Walker } from '../shorten/walker.ts';
import type { Errand } from './errand.ts';

/** Some pushes, or pulls, that are made together or not at all. Each is the state before it. */
export type Step = readonly number[];

/** The first part of a solution, from either end, and the position that it leads to. */
export class Draft {
  readonly steps: Step[] = [];
  /** Where the player starts. */
  readonly root: number;
  private readonly errand: Errand;
  private readonly end: Position;
  private readonly walker: Walker;

  constructor(errand: Errand, root: number) {
    const { board, sources } = errand.direction;
    this.errand = errand;
    this.root = root;
    this.end = new Position(board).load(sources);
    this.walker = new Walker({ ...board, boxes: sources, player: root });
  }

  get position(): Position {
    return this.end.enter(this.walker.player);
  }

  /** Adds a step if all of it can be made from here, and it runs into no deadlock that is quick to see. */
  add(step: Step): boolean {
    const { walker } = this;
    const { filled, player } = walker;
    const { direction, deadlocks } = this.errand;
    const { to, clearance, board } = direction;
    let made = 0;
    for (const state of step) {
      if (!filled[state >> 2] || filled[to[state]] || filled[clearance[state]] || !walker.canReach(board.next[state]))
        break;
      this.shift(state >> 2, to[state]);
      walker.player = board.next[to[state] * 4 + (state & 3)];
      made++;
    }
    const isLost = (cell: number): boolean =>
      filled[cell] === 1 &&
      (deadlocks.freeze.checkAround(cell, filled) || deadlocks.patterns.findAt(cell, filled, walker.player) !== 0);
    board.meter.work += 5 + made * 15;
    if (made === step.length && !step.some((state) => isLost(to[state]))) return this.steps.push(step) > 0;
    while (made-- > 0) this.shift(to[step[made]], step[made] >> 2);
    walker.player = player;
    return false;
  }

  /** Adds what it can of some steps, in their order as far as possible, and gives those that are left. */
  addAll(steps: readonly Step[]): readonly Step[] {
    const left = steps.filter((step) => !this.add(step));
    return left.length === steps.length ? left : this.addAll(left);
  }

  macros(): MacroMove[] {
    return this.steps.flat().map((state) => toMacro(this.errand.direction, state));
  }

  private shift(from: number, to: number): void {
    const { boxes } = this.end;
    this.walker.filled[from] = 0;
    this.walker.filled[to] = 1;
    boxes[boxes.indexOf(from)] = to;
  }
}
