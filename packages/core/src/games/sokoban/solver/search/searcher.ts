import { obstacles } from '../model/board.ts';
import type { Position } from '../model/position.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { BloomFilter } from '../store/bloom-filter.ts';
import type { HashTable } from '../store/hash-table.ts';

/** One box going from cell to cell. The player starts in the zone of `before` and ends in that of `after`. */
export interface MacroMove {
  readonly from: number;
  readonly to: number;
  readonly before: number;
  readonly after: number;
}

/** A single push or pull as a macro move. */
export function toMacro({ board, to }: SearchDirection, state: number): MacroMove {
  return { from: state >> 2, to: to[state], before: board.next[state], after: board.next[to[state] * 4 + (state & 3)] };
}

/** The same macro moves played the other way: pushes for pulls. */
export function reversed(macros: readonly MacroMove[]): MacroMove[] {
  return macros.map(({ from, to, before, after }) => ({ from: to, to: from, before: after, after: before })).reverse();
}

/** A search that goes a small step at a time. */
export interface Searcher {
  readonly direction: SearchDirection;
  /** Gives, for the hash of a position that it has visited, a number for `path`, or -1 if the position is lost. */
  readonly table: HashTable;
  /** The pushes that solve the level, once found. */
  readonly solution: MacroMove[] | null;
  /** Whether no move has been left out, so that running out of them proves that there is no solution. */
  readonly isComplete: boolean;
  /** The most boxes that a position had on targets. */
  readonly placed: number;
  /** Tries one move. Returns false when there are none left. */
  step(): boolean;
  path(entry: number): MacroMove[];
  release(): void;
}

/** The searches that run the other way. Reaching a position of theirs solves the level. */
export class Meeting {
  readonly searchers: Searcher[] = [];
  /** The positions that any search has visited, either way. */
  readonly visited: BloomFilter;

  constructor(visited: BloomFilter) {
    this.visited = visited;
  }

  /** The macro moves from a position to the far end, if one of the searches has been there. */
  find(low: number, high: number): MacroMove[] | null {
    if (!this.visited.mayHave(low)) return null;
    for (const searcher of this.searchers) {
      const entry = searcher.table.get(low, high);
      if (entry > 0) return reversed(searcher.path(entry));
    }
    return null;
  }
}

/** Where the player starts. Pulling starts once in each zone, since a solution may end in any. */
export function firstZones({ board, sources, pull }: SearchDirection, position: Position): number[] {
  if (!pull) return [board.player];
  const { cells, zoneEnd, zones } = position.load(sources).enter(obstacles(board, sources).indexOf(0)).survey();
  return Array.from(zoneEnd.subarray(0, zones), (first) => cells[first]);
}
