import { count } from '@gridwise/core/frontend';
import type { SokobanAnswer, SokobanProgress } from '@gridwise/core/solve/sokoban';
import type { SokobanEntry } from '@gridwise/levels';
import type { LevelRange } from '../cli/flags.ts';
import { describeAll, nameLevel, openSokoban } from '../cli/open-levels.ts';
import { clearProgress, isWatched, markNegative, print, secondsSince, showProgress, tell } from '../cli/output.ts';
import { type Lanes, openLanes } from './sokoban-lanes.ts';

export interface SokobanFlags {
  readonly level?: LevelRange;
  readonly time: number;
  readonly memory: number;
  readonly threads: number;
  readonly optimal?: 'pushes' | 'moves';
  readonly json?: boolean;
}

/** The JSON of one level. */
interface Outcome {
  readonly level: number;
  readonly status: SokobanAnswer['status'] | 'invalid';
  readonly solution: string | null;
  readonly moves: number | null;
  readonly pushes: number | null;
  readonly optimal: boolean;
  readonly seconds: number;
  readonly error?: string;
}

const STATUSES: readonly Outcome['status'][] = ['solved', 'unsolvable', 'gave-up', 'invalid'];
const TICK_MS = 100;

async function solveEntry(
  entry: SokobanEntry,
  lanes: Lanes,
  flags: SokobanFlags,
  share: (part: number) => number,
): Promise<Outcome> {
  const { number, level, problems, boxes } = entry;
  const blank = {
    level: number,
    status: 'invalid',
    solution: null,
    moves: null,
    pushes: null,
    optimal: false,
  } as const;
  if (!level) return { ...blank, seconds: 0, error: problems[0].message };
  const start = performance.now();
  let placed = 0;
  const draw = (): void => {
    const spent = secondsSince(start);
    const label = `level ${number}: ${spent.toFixed(1)} of ${flags.time} s, ${placed} of ${boxes} boxes placed`;
    showProgress(share(spent / flags.time), label);
  };
  const onProgress = (progress: SokobanProgress): void => {
    placed = Math.max(placed, progress.placed);
    draw();
  };
  const options = { seconds: flags.time, memory: flags.memory, optimal: flags.optimal };
  const ticker = isWatched ? setInterval(draw, TICK_MS) : undefined;
  draw();
  try {
    const answer = await lanes.solve(level, isWatched ? { ...options, onProgress } : options);
    return { ...blank, ...answer, seconds: secondsSince(start) };
  } finally {
    clearInterval(ticker);
  }
}

function toWords(entry: SokobanEntry, outcome: Outcome, { optimal: fewest = 'pushes' }: SokobanFlags): string {
  const { status, solution, moves, pushes, optimal, seconds, error } = outcome;
  const head = `${nameLevel(entry)}: ${status}`;
  if (status !== 'solved') return error ? `${head}: ${error}` : `${head} (${seconds} s)`;
  const totals = `${count(moves ?? 0, 'move')} and ${count(pushes ?? 0, 'push', 'pushes')}`;
  return `${head} in ${totals} (${optimal ? `the fewest ${fewest}, ` : ''}${seconds} s)\n${solution}`;
}

function summaryTable(outcomes: readonly Outcome[]): string {
  const row = (name: string, some: readonly Outcome[]): (string | number)[] => {
    const sum = (key: 'moves' | 'pushes' | 'seconds'): number => some.reduce((all, each) => all + (each[key] ?? 0), 0);
    return [name, some.length, sum('moves') || '-', sum('pushes') || '-', sum('seconds').toFixed(2)];
  };
  const rows = STATUSES.map((status) =>
    row(
      status,
      outcomes.filter((outcome) => outcome.status === status),
    ),
  );
  return [['', 'levels', 'moves', 'pushes', 'seconds'], ...rows.filter(([, levels]) => levels), row('total', outcomes)]
    .map(([name, ...cells]) => String(name).padEnd(10) + cells.map((cell) => String(cell).padStart(10)).join(''))
    .join('\n');
}

export async function run(path: string, flags: SokobanFlags): Promise<void> {
  const entries = await openSokoban(path, flags.level);
  // A proof of the fewest is one search, which is best given all the memory.
  const lanes = await openLanes(flags.optimal ? 1 : flags.threads);
  const outcomes: Outcome[] = [];
  try {
    for (const [index, entry] of entries.entries()) {
      if (!entry.level) tell(describeAll(path, entry.problems));
      const outcome = await solveEntry(entry, lanes, flags, (part) => (index + Math.min(1, part)) / entries.length);
      if (outcome.status !== 'solved') markNegative();
      await print(flags.json ? JSON.stringify(outcome) : toWords(entry, outcome, flags));
      outcomes.push({ ...outcome, solution: null });
    }
  } finally {
    clearProgress();
    lanes.close();
  }
  if (isWatched) tell(`\n${summaryTable(outcomes)}`);
}
