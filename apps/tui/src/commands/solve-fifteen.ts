import { type Frame, parseFrame } from '@gridwise/core';
import { count, createJobs, type FifteenAnswer } from '@gridwise/core/frontend';
import { type FifteenOptions, solveFifteen } from '@gridwise/core/solve/fifteen';
import { inputLines } from '../cli/input-lines.ts';
import { clearProgress, isWatched, markNegative, print, secondsSince, showProgress, tell } from '../cli/output.ts';
import { spawnWorker } from '../spawn-worker.ts';

export interface FifteenFlags {
  readonly time?: number;
  readonly threads: number;
  readonly json?: boolean;
}

type Solver = (frame: Frame, options: FifteenOptions) => Promise<FifteenAnswer>;

/** How far the threads may run ahead of a slow board, or of a slow reader. */
const MAX_WAITING = 1000;

function toJson(answer: FifteenAnswer, seconds: number): string {
  const { status } = answer;
  if (status === 'solved') {
    const { tiles, optimal } = answer;
    return JSON.stringify({ status, tiles, moves: tiles.length, optimal, seconds });
  }
  return JSON.stringify({ status, tiles: null, moves: null, optimal: false, seconds, error: answer.reason });
}

function toWords(answer: FifteenAnswer, seconds: number): string {
  if (answer.status !== 'solved') return `${answer.status}: ${answer.reason}`;
  const proof = answer.optimal ? 'the shortest' : 'not proved shortest';
  return `solved in ${count(answer.tiles.length, 'move')} (${proof}, ${seconds} s): ${answer.tiles.join(' ')}`.trimEnd();
}

async function answerLine(line: string, number: number, solve: Solver, { time, json }: FifteenFlags): Promise<string> {
  const start = performance.now();
  const frame = parseFrame(line);
  let answer: FifteenAnswer;
  if (frame.ok) {
    const onProgress: FifteenOptions['onProgress'] = ({ tiles, atLeast }) =>
      showProgress(atLeast / tiles.length, `board ${number}: found ${tiles.length} moves, at least ${atLeast} needed`);
    answer = await solve(frame.value, { seconds: time, onProgress: isWatched ? onProgress : undefined });
  } else answer = { status: 'invalid', reason: frame.error };
  if (answer.status !== 'solved') markNegative();
  return (json ? toJson : toWords)(answer, secondsSince(start));
}

/** Gives each line to the next free solver, and prints the answers in the order of the lines. */
async function answerInput(solvers: readonly Solver[], flags: FifteenFlags): Promise<void> {
  const free = [...solvers];
  const busy = new Set<Promise<void>>();
  let printed = Promise.resolve();
  let number = 0;
  for await (const lines of inputLines()) {
    for (const line of lines) {
      if (free.length === 0) await Promise.race(busy);
      // The one last used comes first, so a thread starts and builds its tables only when it is needed.
      const solve = free.pop() as Solver;
      const answer = answerLine(line, ++number, solve, flags);
      const done: Promise<void> = answer.then(() => {
        busy.delete(done);
        free.push(solve);
      });
      busy.add(done);
      printed = printed.then(async () => print(await answer));
      if (solvers.length === 1 || number % MAX_WAITING === 0) await printed;
    }
  }
  await printed;
}

export async function run(words: readonly string[], flags: FifteenFlags): Promise<void> {
  const tiles = words.join(' ');
  if (words.length > 0 && tiles !== '-') return print(await answerLine(tiles, 1, solveFifteen, flags));
  if (process.stdin.isTTY) tell('Type one board a line, as in 8 6 7/2 5 4/3 0 1. Ctrl+D ends.');
  const workers = flags.threads > 1 ? Array.from({ length: flags.threads }, () => createJobs(spawnWorker)) : [];
  const solvers = workers.map(
    (jobs): Solver =>
      (frame, options) =>
        jobs.run('solveFifteen', frame, options).answer,
  );
  try {
    await answerInput(solvers.length > 0 ? solvers : [solveFifteen], flags);
  } finally {
    clearProgress();
    for (const jobs of workers) jobs.close();
  }
}
