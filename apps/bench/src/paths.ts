import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The checkout. This file runs from `apps/bench/src` in tests and from `apps/bench/dist` otherwise. */
export const ROOT = resolve(import.meta.dirname, '../../..');

export const CLI = join(ROOT, 'apps/tui/dist/cli.js');

/** A file of the public data, which lies beside the checkout. Where it is missing, this says so and returns null. */
export function sharedFile(path: string): string | null {
  const file = join(ROOT, '../shared', path);
  if (existsSync(file)) return file;
  console.log(`skipped: ../shared/${path} is missing`);
  return null;
}
