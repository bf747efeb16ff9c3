import type { SokobanOptions } from './answer.ts';
import type { Hunt } from './search/hunt.ts';
import type { Leg } from './search/searcher.ts';
import { type Attempt, followPlan, frontToFront, pushByPush } from './strategies.ts';
import { T } from './tune.ts';

interface Strategy {
  readonly attempt: Attempt;
  /** Its share of the time on a cramped level, and on any other. */
  readonly shares: readonly [cramped: number, roomy: number];
  /** The work of its first round, and what each round multiplies that by. */
  readonly work: number;
  readonly growth: number;
}

export const STRATEGIES: readonly Strategy[] = [
  { attempt: followPlan, shares: [2, 12], work: 4e6, growth: 1.15 },
  { attempt: frontToFront, shares: [4, 7], work: 4e6, growth: 1.4 },
  { attempt: pushByPush, shares: [4, 1], work: 2e8, growth: 2 },
];

/** A level with up to this many cells of floor is cramped. */
const CRAMPED = 80;
/** The work of one turn. */
const TURN = 100_000;

/**
 * Lets the strategies take turns. Each starts afresh again and again, with more work allowed, since a search that has
 * taken a wrong turn seldom comes back from it. Lanes share out the rounds, so no two make the same attempt.
 */
export function* runPortfolio(hunt: Hunt, lane: SokobanOptions['lane']): Generator<void, Leg[] | 'unsolvable'> {
  const { meter, size } = hunt.push.course.board;
  const { index, count } = lane ?? { index: 0, count: 1 };
  function* rounds({ attempt, work, growth }: Strategy): Generator<void> {
    for (let round = 0; ; round++) yield* attempt(hunt, work * growth ** round, round * count + index);
  }
  const runners = ((T.strategies ?? STRATEGIES) as Strategy[]).map((strategy) => ({
    share: strategy.shares[size <= CRAMPED ? 0 : 1],
    rounds: rounds(strategy),
    spent: 0,
  }));
  for (;;) {
    const runner = runners.reduce((first, other) => (other.spent < first.spent ? other : first));
    const start = meter.work;
    T.winner = runners.indexOf(runner);
    while (meter.work < start + TURN) {
      runner.rounds.next();
      if (hunt.outcome) return hunt.outcome;
      yield;
    }
    runner.spent += (meter.work - start) / runner.share;
  }
}
