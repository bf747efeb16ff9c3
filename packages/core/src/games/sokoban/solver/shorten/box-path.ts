import { Blocks } from '../model/blocks.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { MacroMove } from '../search/searcher.ts';
import { expandMacros } from './expand.ts';
import { toBoxRuns, Walker } from './walker.ts';

/** What a push costs, and what it costs to come back to a box. */
const PUSH = 16;
const VISIT = 4;
const NEVER = 1 << 30;

/** A trip of the box in hand, made before push number `time` of the other boxes. */
interface Trip {
  readonly time: number;
  readonly from: number;
  readonly to: number;
  readonly earlier: Trip | null;
}

/**
 * Finds the best way for one box, given by its first cell, while all others keep their pushes in order. It is a
 * shortest path through time, and drops needless parking. Returns the new pushes, or null if there are no fewer.
 */
export function* bestBoxPath(
  direction: SearchDirection,
  pushes: readonly number[],
  first: number,
): Generator<void, number[] | null> {
  const { board, to } = direction;
  const { next, size } = board;
  let last = first;
  const others = pushes.filter((push) => {
    if (push >> 2 !== last) return true;
    last = to[push];
    return false;
  });
  const bound = (pushes.length - others.length) * PUSH;
  const rest = direction.distancesToCell(last);
  if (others.length === 0 || rest[first] * PUSH === bound) return null;

  const walker = new Walker(board);
  const { filled } = walker;
  const blocks = new Blocks(board);
  /** The cheapest way to have the box on each cell now. */
  const costs = new Int32Array(size).fill(NEVER);
  const trips: (Trip | null)[] = new Array(size).fill(null);
  /** The same for states within one gap between pushes, with the cell that the trip began on. */
  const reached = new Int32Array(size * 4);
  const origin = new Int32Array(size * 4);
  const queue: number[] = [];

  function pushFrom(cell: number, sides: number, cost: number, began: number): void {
    for (let push = cell * 4; push < cell * 4 + 4; push++) {
      const after = to[push] * 4 + (push & 3);
      if (!((sides >> (push & 3)) & 1) || filled[to[push]] || cost >= reached[after]) continue;
      if (cost + rest[to[push]] * PUSH >= bound) continue;
      reached[after] = cost;
      origin[after] = began;
      queue.push(after);
    }
  }

  /** Lets the box move, and keeps the cells on which it allows the next push, or any cell after the last. */
  function advance(time: number): void {
    const stand = time < others.length ? next[others[time]] : 0;
    const ahead = time < others.length ? to[others[time]] : 0;
    const allows = (cell: number, sides: number): boolean =>
      cell !== stand && cell !== ahead && (stand === 0 || sides === blocks.facing(cell, stand));
    const before = trips.slice();
    blocks.explore(filled, walker.player);
    reached.fill(NEVER);
    queue.length = 0;
    for (let cell = 1; cell < size; cell++) {
      if (costs[cell] === NEVER) continue;
      const sides = blocks.has(cell) ? blocks.facing(cell, walker.player) : 0;
      pushFrom(cell, sides, costs[cell] + VISIT + PUSH, cell);
      if (sides === 0 ? cell === ahead : !allows(cell, sides)) costs[cell] = NEVER;
    }
    for (const state of queue) {
      const cell = state >> 2;
      const sides = blocks.joined(state);
      pushFrom(cell, sides, reached[state] + PUSH, origin[state]);
      if (reached[state] >= costs[cell] || !allows(cell, sides)) continue;
      costs[cell] = reached[state];
      trips[cell] = { time, from: origin[state], to: cell, earlier: before[origin[state]] };
    }
    board.meter.work += size + queue.length * 12;
  }

  filled[first] = 0;
  costs[first] = 0;
  for (let time = 0; time < others.length; time++) {
    advance(time);
    walker.force(others[time]);
    yield;
  }
  advance(others.length);
  if (costs[last] === NEVER) return null;

  const macros: MacroMove[] = [];
  let end = others.length;
  const keep = (time: number): void => {
    for (const run of toBoxRuns(board, others.slice(time, end)).reverse()) {
      const final = run[run.length - 1];
      macros.push({ from: run[0] >> 2, to: to[final], before: 0, after: final >> 2 });
    }
    end = time;
  };
  for (let trip = trips[last]; trip; trip = trip.earlier) {
    keep(trip.time);
    macros.push({ from: trip.from, to: trip.to, before: 0, after: end < others.length ? next[others[end]] : 0 });
  }
  keep(0);
  return yield* expandMacros(direction, macros.reverse());
}
