import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Hotspots } from '../features/hotspots.ts';
import { RoomConnectivity } from '../model/room-connectivity.ts';
import { BloomFilter } from '../store/bloom-filter.ts';
import type { Memory } from '../store/memory.ts';
import { contextFor, type DirectionContext } from './direction-context.ts';
import type { MacroMove, Searcher } from './searcher.ts';

/** The work between yields. */
const SLICE = 5000;

/** What a search has got through, for the progress report. */
export interface Counts {
  positions: number;
  placed: number;
}

/** The searches on one level. Each can end at a position of any that runs the other way. */
export class SearchContext {
  readonly forward: DirectionContext;
  readonly backward: DirectionContext;
  readonly hotspots: Hotspots;
  /** The solution, or the news that there is none, once any search has it. */
  outcome: readonly MacroMove[] | 'unsolvable' | null = null;
  private readonly counts: Counts;

  constructor(pushing: Deadlocks, pulling: Deadlocks, memory: Memory, counts: Counts) {
    const connectivity = new RoomConnectivity(pushing.direction.board);
    const visited = new BloomFilter();
    this.forward = contextFor(pushing, connectivity, visited, memory);
    this.backward = contextFor(pulling, connectivity, visited, memory);
    this.hotspots = new Hotspots(this.forward);
    this.counts = counts;
  }

  /** Lets the searches that run the other way meet this one, until it is closed. */
  open<Search extends Searcher>(search: Search): Search {
    (search.direction.pull ? this.forward : this.backward).meeting.searchers.push(search);
    return search;
  }

  close(...searches: Searcher[]): void {
    for (const search of searches) {
      const { searchers } = (search.direction.pull ? this.forward : this.backward).meeting;
      searchers.splice(searchers.indexOf(search), 1);
      search.release();
    }
  }

  /** Runs searches in turn, until they have done this much work between them, `isDone` says so or memory is full. */
  *run(searches: readonly Searcher[], work: number, isDone?: () => boolean): Generator<void> {
    const { meter } = this.forward.direction.board;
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
        this.counts.positions++;
      }
      spent[turn] += meter.work - before;
      left -= meter.work - before;
      if (!search.direction.pull) this.counts.placed = Math.max(this.counts.placed, search.placed);
      this.outcome = search.solution ?? (hasMoves || !search.isComplete ? null : 'unsolvable');
      if (!hasMoves || isOver || this.forward.memory.isFull) left = 0;
      yield;
    }
  }
}
