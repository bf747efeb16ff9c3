import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Hotspots } from '../guides/hotspots.ts';
import { Loops } from '../model/loops.ts';
import { Filter } from '../store/filter.ts';
import type { Memory } from '../store/memory.ts';
import type { Leg, Searcher } from './searcher.ts';
import { createWay, type Way } from './way.ts';

/** The work between yields. */
const SLICE = 5000;

/** What a search has got through, for the progress report. */
export interface Tally {
  positions: number;
  placed: number;
}

/** The searches on one level. Each can end at a position of any that runs the other way. */
export class Hunt {
  readonly push: Way;
  readonly pull: Way;
  readonly hotspots: Hotspots;
  /** The solution, or the news that there is none, once any search has it. */
  outcome: Leg[] | 'unsolvable' | null = null;
  private readonly tally: Tally;

  constructor(pushing: Deadlocks, pulling: Deadlocks, memory: Memory, tally: Tally) {
    const loops = new Loops(pushing.course.board);
    const visited = new Filter();
    this.push = createWay(pushing, loops, visited, memory);
    this.pull = createWay(pulling, loops, visited, memory);
    this.hotspots = new Hotspots(this.push);
    this.tally = tally;
  }

  /** Lets the searches that run the other way meet this one, until it is closed. */
  open<Search extends Searcher>(search: Search): Search {
    (search.course.pull ? this.push : this.pull).meeting.searchers.push(search);
    return search;
  }

  close(...searches: Searcher[]): void {
    for (const search of searches) {
      const { searchers } = (search.course.pull ? this.push : this.pull).meeting;
      searchers.splice(searchers.indexOf(search), 1);
      search.release();
    }
  }

  /** Runs searches in turn, until they have done this much work between them, `isDone` says so or memory is full. */
  *run(searches: readonly Searcher[], work: number, isDone?: () => boolean): Generator<void> {
    const { meter } = this.push.course.board;
    const spent = searches.map(() => 0);
    yield;
    for (let left = work; left > 0; ) {
      const turn = spent.indexOf(Math.min(...spent));
      const search = searches[turn];
      const before = meter.work;
      let hasMoves = true;
      let isOver = false;
      while (hasMoves && !search.solution && meter.work < before + SLICE && !isOver) {
        hasMoves = search.step();
        isOver = isDone?.() === true;
        this.tally.positions++;
      }
      spent[turn] += meter.work - before;
      left -= meter.work - before;
      if (!search.course.pull) this.tally.placed = Math.max(this.tally.placed, search.placed);
      this.outcome = search.solution ?? (hasMoves || !search.isComplete ? null : 'unsolvable');
      if (!hasMoves || isOver || this.push.memory.isFull) left = 0;
      yield;
    }
  }
}
