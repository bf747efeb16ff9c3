import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Hotspots } from '../guides/hotspots.ts';
import { Loops } from '../model/loops.ts';
import type { Memory } from '../store/memory.ts';
import { Fess } from './fess.ts';
import type { Guide } from './guide.ts';
import { createWay, type Leg, type Way } from './way.ts';

/** What a search has got through, for the progress report. */
export interface Tally {
  positions: number;
  placed: number;
}

/** The feature-space searches on one level. Each can end in the tree of any that runs the other way. */
export class Hunt {
  readonly push: Way;
  readonly pull: Way;
  /** The solution, or the news that there is none, once any search has it. */
  outcome: Leg[] | 'unsolvable' | null = null;
  private readonly tally: Tally;
  private readonly hotspots = new Map<Way, Hotspots>();

  constructor(pushing: Deadlocks, pulling: Deadlocks, memory: Memory, tally: Tally) {
    const loops = new Loops(pushing.course.board);
    this.push = createWay(pushing, loops, memory);
    this.pull = createWay(pulling, loops, memory);
    this.tally = tally;
  }

  opposite(way: Way): Way {
    return way === this.push ? this.pull : this.push;
  }

  *hotspotsOf(way: Way): Generator<void, Hotspots> {
    const hotspots = this.hotspots.get(way) ?? new Hotspots(way);
    this.hotspots.set(way, hotspots);
    yield* hotspots.survey();
    return hotspots;
  }

  open(way: Way, guide: Guide): Fess {
    const search = new Fess(way, guide, this.opposite(way).trees);
    way.trees.push(search.tree);
    return search;
  }

  close(...searches: Fess[]): void {
    for (const { way, tree } of searches) {
      way.trees.splice(way.trees.indexOf(tree), 1);
      tree.release();
    }
  }

  /** Runs searches in turn, until they have done this much work between them, `isDone` says so or memory is full. */
  *run(searches: readonly Fess[], work: number, isDone?: () => boolean): Generator<void> {
    const { meter } = this.push.course.board;
    const spent = searches.map(() => 0);
    for (let left = work; left > 0; ) {
      const turn = spent.indexOf(Math.min(...spent));
      const search = searches[turn];
      const before = meter.work;
      const hasMoves = search.step();
      spent[turn] += meter.work - before;
      left -= meter.work - before;
      this.tally.positions++;
      if (search.way === this.push) this.tally.placed = Math.max(this.tally.placed, search.placed);
      this.outcome = search.solution ?? (hasMoves || !search.isComplete ? null : 'unsolvable');
      if (!hasMoves || isDone?.() || this.push.memory.isFull) left = 0;
      yield;
    }
  }
}
