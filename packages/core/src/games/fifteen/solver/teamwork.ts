import type { Lane } from '../../../search.ts';
import type { FifteenNews } from './answer.ts';
import { PARTS, type Root, searchWithin } from './beam-stack.ts';
import type { Bounds } from './board.ts';

/**
 * Iterative deepening in several lanes. Each goes round the parts of an iteration from a place of its own, and skips
 * those that another has finished. No lane ever waits, so one that starts late, or never, costs nothing.
 */
export function* deepenTogether(root: Root, bounds: Bounds, lane: Lane<FifteenNews>): Generator<unknown> {
  const finished = new Set<number>();

  function learn({ route, atLeast, part }: FifteenNews): void {
    if (route.length < bounds.route.length) bounds.route = route;
    if (atLeast > bounds.atLeast) finished.clear();
    bounds.atLeast = Math.max(bounds.atLeast, atLeast);
    if (part !== undefined && atLeast === bounds.atLeast) finished.add(part);
    if (finished.size === PARTS) learn({ route, atLeast: atLeast + 2 });
  }

  lane.send?.({ ...bounds });
  for (let part = Math.floor((PARTS * lane.index) / lane.count); bounds.atLeast < bounds.route.length; ) {
    while (finished.has(part)) part = (part + 1) % PARTS;
    const { atLeast } = bounds;
    const search = searchWithin(root, atLeast, 'whole', part);
    while (bounds.atLeast === atLeast && atLeast < bounds.route.length && !finished.has(part)) {
      const step = search.next();
      if (step.done) {
        const news = step.value ? { route: step.value, atLeast } : { route: bounds.route, atLeast, part };
        lane.send?.(news);
        learn(news);
      }
      yield;
      for (const news of lane.inbox?.splice(0) ?? []) learn(news);
    }
  }
}
