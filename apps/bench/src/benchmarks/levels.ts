import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readLevels, writeLevels } from '@gridwise/levels';
import { HOSTILE, ordinaryLevels } from '../levels/inputs.ts';
import { CLI } from '../paths.ts';
import { printTable } from '../report.ts';

interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

interface Method {
  readonly runs: number;
  /** Count CPU time in place of the clock, for a machine that has other work. */
  readonly cpu: boolean;
}

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** The least that `gridwise check --json` takes in some runs, from start to end. */
function check(path: string, { runs, cpu }: Method, status: number, nodeFlags: readonly string[] = []): Cost {
  const costs = Array.from({ length: runs }, (): Cost => {
    const start = performance.now();
    const args = [...nodeFlags, '--import', REPORT_USAGE, CLI, 'check', path, '--json'];
    const done = spawnSync(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
    if (done.status !== status) throw new Error(`check ended with ${done.status ?? done.signal}: ${done.stderr}`);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(done.stderr.slice(done.stderr.lastIndexOf('{')));
    const milliseconds = cpu ? (userCPUTime + systemCPUTime) / 1000 : performance.now() - start;
    return { seconds: milliseconds / 1000, megabytes: maxRSS / 1024 };
  });
  const least = (key: keyof Cost): number => Math.min(...costs.map((cost) => cost[key]));
  return { seconds: least('seconds'), megabytes: least('megabytes') };
}

function speed(path: string, method: Method): void {
  const rows = (['xsb', 'slc', 'numeric'] as const).map((format) => {
    const [one, small, large] = [1, 2000, 20_000].map((count) => {
      const written = writeLevels(readLevels(ordinaryLevels(count)), format);
      if (!written.ok) throw new Error(written.error);
      writeFileSync(path, written.value.text);
      return check(path, method, 0);
    });
    const growth = (key: keyof Cost): string => `${((large[key] - one[key]) / (small[key] - one[key])).toFixed(1)}x`;
    const times = [one, small, large].map(({ seconds }) => `${seconds.toFixed(2)} s`);
    return [
      format,
      ...times,
      Math.round(20_000 / (large.seconds - one.seconds)),
      growth('seconds'),
      growth('megabytes'),
    ];
  });
  console.log('`check --json`; the last three columns leave out what one level costs\n');
  printTable(['format', '1 level', '2,000', '20,000', 'levels a second', 'time for 10x', 'memory for 10x'], rows);
}

function refusals(path: string, cpu: boolean): void {
  const rows = Object.entries(HOSTILE).map(([name, make]) => {
    writeFileSync(path, make());
    const { seconds, megabytes } = check(path, { runs: 1, cpu }, 1, ['--max-old-space-size=256']);
    return [name, statSync(path).size, seconds.toFixed(2), Math.round(megabytes)];
  });
  console.log('\nRefusals under a 256 MB heap, start-up included\n');
  printTable(['input', 'bytes', 'seconds', 'peak MB'], rows);
}

export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      runs: { type: 'string', default: '3' },
      only: { type: 'string' },
      cpu: { type: 'boolean', default: false },
    },
  });
  if (values.only && !['speed', 'limits'].includes(values.only)) throw new Error('--only takes speed or limits');
  const folder = mkdtempSync(join(tmpdir(), 'gridwise-bench-'));
  try {
    if (values.only !== 'limits') speed(join(folder, 'levels'), { runs: Number(values.runs), cpu: values.cpu });
    if (values.only !== 'speed') refusals(join(folder, 'hostile'), values.cpu);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
