import type { Measure } from '../answer.ts';
import type { IndexedBoard } from '../model/board.ts';
import { Walker } from '../shorten/walker.ts';
import { FIRST } from './vicinity-search.ts';

/** A position on some solution, with the cheapest way found to it. */
interface Stop {
  cost: number;
  push: number;
  previous: Stop | null;
}

/** The best way through the positions of several solutions, which changes from one to another wherever they meet. */
export function splice(board: IndexedBoard, solutions: readonly (readonly number[])[], measure: Measure): number[] {
  const { keys, next } = board;
  const stops = new Map<string, Stop>();
  const start: Stop = { cost: 0, push: 0, previous: null };
  const paths = solutions.map((pushes) => {
    const walker = new Walker(board);
    let [low, high] = [0, 0];
    return pushes.map((push) => {
      const moves = (walker.play(push) as string).length;
      low ^= keys[push & ~3] ^ keys[next[push ^ 2] * 4];
      high ^= keys[(push & ~3) + 1] ^ keys[next[push ^ 2] * 4 + 1];
      const key = `${low} ${high} ${walker.player}`;
      const stop = stops.get(key) ?? { cost: Number.POSITIVE_INFINITY, push, previous: null };
      stops.set(key, stop);
      return { push, stop, cost: measure === 'moves' ? moves * FIRST + 1 : FIRST + moves };
    });
  });
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const path of paths) {
      for (const [at, { push, stop, cost }] of path.entries()) {
        const previous = path[at - 1]?.stop ?? start;
        if (previous.cost + cost >= stop.cost) continue;
        Object.assign(stop, { cost: previous.cost + cost, push, previous });
        hasChanged = true;
      }
    }
  }
  const [end] = paths.map((path) => path[path.length - 1].stop).sort((a, b) => a.cost - b.cost);
  const pushes: number[] = [];
  for (let stop = end; stop.previous; stop = stop.previous) pushes.push(stop.push);
  return pushes.reverse();
}
