import type { SokobanOptions } from './answer.ts';
import type { SearchContext } from './search/search-context.ts';
import type { MacroMove } from './search/searcher.ts';
import { type Attempt, followPlan, frontToFront, pushByPush } from './strategies.ts';

interface SolverStrategy {
  readonly attempt: Attempt;
  /** Its share of the time on a cramped level, and on any other. */
  readonly shares: readonly [cramped: number, roomy: number];
  /** A round may do this much work, and also this part of what the rounds before it did. */
  readonly work: number;
  readonly growth: number;
}

export const STRATEGIES: readonly SolverStrategy[] = [
  { attempt: followPlan, shares: [2, 10], work: 4e6, growth: 0.15 },
  { attempt: frontToFront, shares: [5, 8], work: 4e6, growth: 0.4 },
  { attempt: pushByPush, shares: [3, 1], work: 2e8, growth: 1 },
];

/** A level with up to this many cells of floor is cramped. */
const CRAMPED = 80;
/** Up to this many cells times boxes, a round needs no more than the usual work. */
const USUAL = 4000;
/** The work of one turn. */
const TURN = 100_000;

/**
 * Lets the strategies take turns. Each starts afresh again and again, with more work allowed, since a search that has
 * taken a wrong turn seldom comes back from it. Lanes share out the rounds, so no two make the same attempt.
 */
export function* runPortfolio(
  context: SearchContext,
  lane: SokobanOptions['lane'],
): Generator<void, MacroMove[] | 'unsolvable'> {
  const { meter, size, boxes } = context.forward.direction.board;
  const { index, count } = lane ?? { index: 0, count: 1 };
  const scale = Math.max(1, (size * boxes.length) / USUAL);
  const spent = STRATEGIES.map(() => 0);
  const runners = STRATEGIES.map(function* ({ attempt, work, growth }, at): Generator<void> {
    for (let round = index; ; round += count) yield* attempt(context, work * scale + spent[at] * growth, round);
  });
  for (;;) {
    const dues = STRATEGIES.map(({ shares }, at) => spent[at] / shares[size <= CRAMPED ? 0 : 1]);
    const turn = dues.indexOf(Math.min(...dues));
    const start = meter.work;
    while (meter.work < start + TURN) {
      runners[turn].next();
      if (context.outcome) return context.outcome;
      yield;
    }
    spent[turn] += meter.work - start;
  }
}
