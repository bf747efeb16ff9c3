import type { SokobanOptions } from './answer.ts';
import type { Hunt } from './search/hunt.ts';
import type { Leg } from './search/searcher.ts';
import { type Attempt, followPlan, fromBothEnds, meetScattered } from './strategies.ts';
import { T } from './tune.ts';

interface Strategy {
  readonly attempt: Attempt;
  readonly way: 'push' | 'pull';
  /** Its share of the time. */
  readonly share: number;
  /** The work of its first round, and what each round multiplies that by. */
  readonly work: number;
  readonly growth: number;
}

export const STRATEGIES: readonly Strategy[] = [
  { attempt: followPlan, way: 'push', share: 4, work: 4e6, growth: 1.5 },
  { attempt: fromBothEnds, way: 'push', share: 2, work: 4e6, growth: 2 },
  { attempt: meetScattered, way: 'push', share: 2, work: 4e6, growth: 2 },
  { attempt: meetScattered, way: 'pull', share: 1, work: 4e6, growth: 2 },
];

/** The work of one turn. */
const TURN = 100_000;

/**
 * Lets the strategies take turns. Each starts afresh again and again, with more work allowed, since a search that has
 * taken a wrong turn seldom comes back from it. Lanes start at different rounds, so no two make the same attempt.
 */
export function* runPortfolio(hunt: Hunt, lane: SokobanOptions['lane']): Generator<void, Leg[] | 'unsolvable'> {
  const { meter } = hunt.push.course.board;
  const { index, count } = lane ?? { index: 0, count: 1 };
  function* rounds({ attempt, way, work, growth }: Strategy): Generator<void> {
    for (let round = 0; ; round++) {
      yield* attempt(hunt, hunt[way], work * growth ** round, round * count + index);
      meter.work += 1000;
      yield;
    }
  }
  const runners = ((T.strategies ?? STRATEGIES) as Strategy[]).map((strategy) => ({
    ...strategy,
    rounds: rounds(strategy),
    spent: 0,
  }));
  for (;;) {
    const runner = runners.reduce((first, other) => (other.spent < first.spent ? other : first));
    const start = meter.work;
    while (meter.work < start + TURN) {
      runner.rounds.next();
      if (hunt.outcome) {
        T.winner = runners.indexOf(runner);
        return hunt.outcome;
      }
      yield;
    }
    runner.spent += (meter.work - start) / runner.share;
  }
}
