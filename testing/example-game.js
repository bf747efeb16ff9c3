import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** All that adding the example game changes outside its folder. */
export const EXAMPLE_LINE = "export { definition as lights } from './lights/index.ts';\n";

/**
 * Builds an app with the example game in the list. Vitest's own process would build for development.
 * @param {string} root
 * @param {string} outDir
 */
export function buildWithExample(root, outDir) {
  const env = { ...process.env, NODE_ENV: 'production' };
  return promisify(execFile)(process.execPath, [join(import.meta.dirname, 'build-example.js'), root, outDir], { env });
}
