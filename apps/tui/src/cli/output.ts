import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf } from './refusal.ts';

const BAR_CELLS = 20;
const REDRAW_MS = 80;
const ERASE_LINE = '\r\u001b[K';

/** Progress and summaries are for people, so they show only on a terminal. */
export const isWatched: boolean = process.stderr.isTTY === true && process.env.TERM !== 'dumb';

let isBarShown = false;
let drawnAt = Number.NEGATIVE_INFINITY;

/**
 * Makes a failed write to standard output an uncaught error. Left alone, `console.log` drops the error, and Node takes a
 * short write to a file, as on a nearly full disk, for a whole one.
 */
export function guardStandardOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    error.message = `the output is incomplete: ${causeOf(error)}`;
    throw error;
  });
  if (!fstatSync(process.stdout.fd).isFile()) return;
  process.stdout._write = (chunk, _, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}

export function clearProgress(): void {
  if (isBarShown) process.stderr.write(ERASE_LINE);
  isBarShown = false;
}

/** Draws a bar on the last line. `share` is from 0 to 1. */
export function showProgress(share: number, label: string): void {
  if (!isWatched || performance.now() - drawnAt < REDRAW_MS) return;
  drawnAt = performance.now();
  const filled = '#'.repeat(Math.round(Math.min(1, share) * BAR_CELLS));
  const line = `[${filled.padEnd(BAR_CELLS, '-')}] ${label}`;
  process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  isBarShown = true;
}

/** Writes a result and a line end. Waiting for it slows a command to its reader's pace, and notices a closed pipe. */
export function print(text: string): Promise<void> {
  clearProgress();
  return new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => error || resolve()));
}

export function tell(message: string): void {
  clearProgress();
  console.error(message);
}

/** Makes the exit status 1: input was refused, or an answer is negative. */
export function markNegative(): void {
  process.exitCode = 1;
}

/** Rounded to the millisecond. `start` is from `performance.now`. */
export function secondsSince(start: number): number {
  return Math.round(performance.now() - start) / 1000;
}
