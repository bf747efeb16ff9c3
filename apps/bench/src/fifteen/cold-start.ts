import { spawnSync } from 'node:child_process';
import { type Frame, fifteen, move } from '@gridwise/core';
import { CLI } from '../paths.ts';

export interface Solution {
  readonly tiles: readonly number[];
  readonly optimal: boolean;
  readonly seconds: number;
}

export interface ColdStart {
  /** From starting the process to its end. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly solutions: readonly Solution[];
}

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function timed(command: string, args: string[], lines: string[]): { seconds: number; out: string[]; err: string } {
  const start = performance.now();
  const child = spawnSync(command, args, { input: `${lines.join('\n')}\n`, encoding: 'utf8' });
  if (child.status !== 0) throw new Error(`${command} failed: ${child.error?.message ?? child.stderr}`);
  return { seconds: (performance.now() - start) / 1000, out: child.stdout.trim().split('\n'), err: child.stderr };
}

/** Solves the frames in a new process of the built command, on one thread, and replays each solution. */
export function solveCold(frames: readonly Frame[], budget?: number): ColdStart {
  const time = budget === undefined ? [] : ['--time', String(budget)];
  const { seconds, out, err } = timed(
    process.execPath,
    ['--import', REPORT_MEMORY, CLI, 'solve', 'fifteen', '--json', '--threads', '1', ...time],
    frames.map((frame) => fifteen.writeStart({ frame, moves: 0 })),
  );
  const solutions: Solution[] = out.map((line) => JSON.parse(line));
  frames.forEach((start, at) => {
    const frame = solutions[at].tiles.reduce<Frame>(move, start);
    if (fifteen.status({ frame, moves: 0 }) !== 'solved') throw new Error(`solution ${at + 1} does not win`);
  });
  return { seconds, megabytes: Number(err) / 1024, solutions };
}

/** Runs a native solver that reads 16 numbers a line, and starts each line of its answer with the length. */
export function solveNatively(program: string, frames: readonly Frame[]): { seconds: number; lengths: number[] } {
  const lines = frames.map((frame) => frame.flat().join(' '));
  const { seconds, out } = timed(program, [], lines);
  return { seconds, lengths: out.map((line) => Number.parseInt(line, 10)) };
}
