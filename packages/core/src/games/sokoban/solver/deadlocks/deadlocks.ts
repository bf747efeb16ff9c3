import { obstacles } from '../model/board.ts';
import type { Position } from '../model/position.ts';
import { ReachFinder, type TargetReach } from '../model/reach.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { Memory } from '../store/memory.ts';
import { Corrals } from './corrals.ts';
import { Freeze } from './freeze.ts';
import { Matching } from './matching.ts';
import { Patterns } from './patterns.ts';
import { stranded } from './stranded.ts';

/** The effort from which a position is also tried as a whole. */
const WHOLE_EFFORT = 256;

/** All the deadlock tests of one direction. What they learn serves every search on it. */
export class Deadlocks {
  readonly direction: SearchDirection;
  readonly finder: ReachFinder;
  /** What a box can reach on the empty board. */
  readonly open: TargetReach;
  readonly freeze: Freeze;
  readonly matching: Matching;
  readonly patterns: Patterns;
  readonly corrals: Corrals;

  constructor(direction: SearchDirection, memory: Memory) {
    const { board, to } = direction;
    this.direction = direction;
    this.finder = new ReachFinder(direction);
    this.open = this.finder.find(obstacles(board), board.player, direction.targets);
    for (let state = 4; state < to.length; state++)
      if (!((this.open.live[to[state]] >> (state & 3)) & 1)) to[state] = 0;
    this.freeze = new Freeze(direction);
    this.matching = new Matching(direction, this.finder, this.open);
    this.patterns = new Patterns(board);
    this.corrals = new Corrals(direction, this.patterns, memory);
  }

  /** Runs the tests, cheapest first, after a box came to `moved` (0 at the start). It surveys a position that passes. */
  isLost(position: Position, moved: number): boolean {
    return (
      this.patterns.findIn(position) !== 0 ||
      this.freeze.checkAll(position.boxes, position.filled) ||
      this.matching.fails(position, this.freeze) ||
      this.corrals.check(position.survey(), moved) !== null
    );
  }

  /** Slower tests, for a position that a search has spent `effort` positions on and got no further. */
  probe(position: Position, effort: number): boolean {
    const { patterns, corrals } = this;
    if (patterns.findIn(position) !== 0) return true;
    if (stranded(this.direction, this.finder, position).some((group) => corrals.checkStranded(group, position.player)))
      return true;
    return effort >= WHOLE_EFFORT && corrals.checkWhole(position, effort) !== null;
  }
}
