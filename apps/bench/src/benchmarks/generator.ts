import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type SokobanLevel, verifySolution } from '@gridwise/core';
import { generateSokoban, type SokobanRequest } from '@gridwise/core/generate/sokoban';
import { solveSokoban } from '@gridwise/core/solve/sokoban';
import { readLevels, type SokobanEntry } from '@gridwise/levels';
import { campaign } from '@gridwise/levels/shipped';
import { sharedFile } from '../paths.ts';
import { percentile, printTable } from '../report.ts';

interface Kind {
  readonly name: string;
  readonly request: Omit<SokobanRequest, 'seed'>;
  /** Its share of the seeds: slow kinds get fewer. */
  readonly share: number;
}

const KINDS: readonly Kind[] = [
  { name: 'default (medium, 3 boxes)', request: {}, share: 1 },
  { name: 'easy (2 boxes)', request: { difficulty: 'easy' }, share: 1 },
  { name: 'hard (5 boxes)', request: { difficulty: 'hard' }, share: 0.2 },
  { name: 'medium, 8 boxes', request: { boxes: 8 }, share: 0.1 },
  { name: 'medium, 10 boxes', request: { boxes: 10 }, share: 0.1 },
];

/** The solver shares no search code with the generator, so this is a second opinion. */
async function provePushes(level: SokobanLevel | null): Promise<number> {
  const answer = level && (await solveSokoban(level, { optimal: 'pushes', seconds: 120 }));
  if (answer?.status !== 'solved' || !answer.optimal) throw new Error('the least pushes of a level were not proved');
  return answer.pushes;
}

function spread(values: readonly number[]): string {
  return [0, 0.5, 1].map((p) => Math.round(percentile(values, p))).join(' / ');
}

/** The default comes first, so its first level is made by cold code. */
async function measureGenerator(seeds: number): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const { name, request, share } of KINDS) {
    const times: number[] = [];
    const cpuTimes: number[] = [];
    const pushes: number[] = [];
    for (let seed = 1; seed <= Math.ceil(seeds * share); seed++) {
      const start = performance.now();
      const cpuStart = process.cpuUsage();
      const made = await generateSokoban({ ...request, seed });
      times.push(performance.now() - start);
      const { user, system } = process.cpuUsage(cpuStart);
      cpuTimes.push((user + system) / 1000);
      if (!made.ok) throw new Error(made.error);
      pushes.push(await provePushes(made.value.level));
      if (pushes.at(-1) !== made.value.pushes) throw new Error(`${name}, seed ${seed}: the solver finds other pushes`);
    }
    rows.push([name, times.length, spread(times), spread(cpuTimes), spread(pushes)]);
  }
  printTable(['Request', 'Seeds', 'ms (least / median / most)', 'CPU ms', 'Optimal pushes'], rows);
}

/** A warehouse is too large to prove, so these are the pushes of the generator's own solutions. */
async function measureStyles(seeds: number): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const style of ['gallery', 'warehouse'] as const) {
    for (const difficulty of ['easy', 'medium', 'hard'] as const) {
      const times: number[] = [];
      const pushes: number[] = [];
      for (let seed = 1; seed <= seeds; seed++) {
        const start = process.cpuUsage();
        const made = await generateSokoban({ seed, style, difficulty });
        const { user, system } = process.cpuUsage(start);
        if (!made.ok) throw new Error(made.error);
        times.push((user + system) / 1000);
        pushes.push(made.value.pushes);
      }
      rows.push([`${style}, ${difficulty}`, seeds, spread(times), spread(pushes)]);
    }
  }
  printTable(['Style', 'Seeds', 'CPU ms (least / median / most)', 'Pushes'], rows);
}

async function measureLevels(
  name: string,
  entries: readonly SokobanEntry[],
): Promise<{ row: (string | number)[]; median: number }> {
  const pushes: number[] = [];
  for (const { level, title, solutions } of entries) {
    const least = await provePushes(level);
    if (level && solutions.some(({ moves }) => verifySolution(level, moves).pushes !== least)) {
      throw new Error(`the stored solution of ${title} doesn't have the least pushes`);
    }
    pushes.push(least);
  }
  const boxes = [...new Set(entries.map((entry) => entry.boxes))].sort((a, b) => a - b);
  return { row: [name, entries.length, boxes.join(', '), spread(pushes)], median: percentile(pushes, 0.5) };
}

async function measureCampaign(): Promise<void> {
  const { chapters, levels } = campaign();
  const results = [];
  for (const { title, first, count } of chapters)
    results.push(await measureLevels(title, levels.slice(first, first + count)));
  const medians = results.map(({ median }) => median);
  const path = sharedFile('data/files/sokoban/boxoban-hard-003.txt');
  const file = path === null ? null : readLevels(readFileSync(path, 'utf8'));
  const boxoban = file?.kind === 'sokoban' ? await measureLevels('boxoban-hard-003.txt', file.levels) : null;
  if (boxoban) results.push(boxoban);
  printTable(
    ['Chapter', 'Levels', 'Boxes', 'Optimal pushes (least / median / most)'],
    results.map(({ row }) => row),
  );
  const rises = medians.every((median, at) => at === 0 || median > medians[at - 1]);
  console.log(`\nThe median ${rises ? 'rises' : 'does NOT rise'} with each chapter.`);
  if (boxoban)
    console.log(`The last chapter's is ${(medians[medians.length - 1] / boxoban.median).toFixed(1)} times Boxoban's.`);
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { seeds: { type: 'string', default: '40' } } });
  await measureGenerator(Number(values.seeds));
  console.log();
  await measureStyles(Math.ceil(Number(values.seeds) / 8));
  console.log();
  await measureCampaign();
}
