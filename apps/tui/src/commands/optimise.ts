import { verifySolution } from '@gridwise/core';
import { readMoves } from '@gridwise/levels';
import type { LevelRange } from '../cli/flags.ts';
import { openSokoban } from '../cli/open-levels.ts';
import { secondsSince } from '../cli/output.ts';
import { readText } from '../cli/read-input.ts';
import { openLanes } from './sokoban-lanes.ts';
import { answerEntries, describeTotals, type PlayableEntry } from './sokoban-outcomes.ts';

export interface OptimiseFlags {
  readonly level?: LevelRange;
  readonly for: 'pushes' | 'moves';
  readonly time: number;
  readonly memory: number;
  readonly threads: number;
  readonly json?: boolean;
}

/** The best of the lists in the file that solve the level. */
function bestKnown({ level, solutions }: PlayableEntry, measure: OptimiseFlags['for']): string | undefined {
  return solutions
    .map(({ moves: lurd }) => ({ lurd, ...verifySolution(level, lurd) }))
    .filter(({ solved }) => solved)
    .sort((a, b) => a[measure] - b[measure] || a.moves - b.moves || a.pushes - b.pushes)[0]?.lurd;
}

export async function run(path: string, lurd: string | undefined, flags: OptimiseFlags): Promise<void> {
  const { time, memory, json } = flags;
  const given = lurd === undefined ? null : readMoves(lurd === '-' ? await readText('-') : lurd);
  const entries = await openSokoban(path, flags.level ?? (given ? { first: 1, last: 1 } : undefined));
  const lanes = await openLanes(flags.threads);
  await answerEntries(path, entries, {
    time,
    json,
    measure: flags.for,
    blank: { before: null },
    async answer(entry, note) {
      if (given && !given.ok) return { error: given.error };
      const { level } = entry;
      const start = performance.now();
      let solution = given?.value ?? bestKnown(entry, flags.for);
      if (solution === undefined) {
        const onProgress = (): void => note('looking for a first solution');
        const found = await lanes.solve(level, { seconds: time, memory, quick: true, onProgress });
        if (found.status !== 'solved') return found;
        solution = found.solution;
      }
      const answer = await lanes.optimise(
        { level, solution },
        {
          for: flags.for,
          memory,
          seconds: time - secondsSince(start),
          onProgress: (best) => note(describeTotals(best)),
        },
      );
      return answer.status === 'invalid' ? { error: answer.reason } : answer;
    },
  }).finally(lanes.close);
}
