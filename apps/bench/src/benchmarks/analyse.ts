import { spawnSync } from 'node:child_process';
import { ordinaryLevels } from '../levels/inputs.ts';
import { CLI, sharedFile } from '../paths.ts';
import { percentile, printTable } from '../report.ts';

interface Line {
  readonly level: number;
  readonly pushes: number | null;
  readonly difficulty: number | null;
  readonly sameAs: object | null;
}

/** Runs the built command, so the time includes starting it and reading the file. */
function analyse(args: readonly string[], input?: string): { lines: Line[]; seconds: string } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'analyse', ...args, '--json'], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (stdout === '') throw new Error(stderr);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const lines = stdout.trimEnd().split('\n');
  return { lines: lines.map((line) => JSON.parse(line)), seconds };
}

/** Each value's rank less the mean rank. Equal values share theirs. */
function centredRanks(values: readonly number[]): number[] {
  return values.map((value) => values.reduce((sum, other) => sum + Math.sign(value - other), 0) / 2);
}

function spearman(first: readonly number[], second: readonly number[]): string {
  const [a, b] = [first, second].map(centredRanks);
  const dot = (x: number[], y: number[]): number => x.reduce((sum, value, at) => sum + value * y[at], 0);
  return (dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))).toFixed(2);
}

function measureSet(name: string): (string | number)[][] {
  const file = sharedFile(`data/sokoban/${name}.xsb`);
  if (!file) return [];
  const { lines, seconds } = analyse([file]);
  const rated = lines.filter(({ difficulty }) => difficulty !== null);
  const [places, pushes, ratings] = (['level', 'pushes', 'difficulty'] as const).map((field) =>
    rated.map((line) => Number(line[field])),
  );
  const spread = [0, 0.5, 1].map((share) => percentile(ratings, share)).join(' / ');
  return [
    [name, `${rated.length} of ${lines.length}`, seconds, spread, spearman(places, ratings), spearman(places, pushes)],
  ];
}

export function run(sets: string[]): void {
  printTable(
    ['Set', 'Rated', 'Seconds', 'Difficulty (least / median / most)', 'Order and difficulty', 'Order and pushes'],
    (sets.length > 0 ? sets : ['microban-1']).flatMap(measureSet),
  );
  const { lines, seconds } = analyse(['-', '--time', '0'], ordinaryLevels(40_000));
  const duplicates = lines.filter(({ sameAs }) => sameAs).length;
  console.log(`\nFinding ${duplicates} duplicates among ${lines.length} levels takes ${seconds} s.`);
}
