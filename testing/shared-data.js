import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(import.meta.dirname, '../../shared/data');

/** The public test data lies beside the checkout. Tests that read it use `skipIf(!hasSharedData)`. */
export const hasSharedData = existsSync(folder);

if (!hasSharedData) console.warn('../shared/data is missing: the tests that read it are skipped');

/** @param {string} path */
export function sharedData(path) {
  return join(folder, path);
}
