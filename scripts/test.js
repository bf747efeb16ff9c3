import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { install, pnpm, ROOT } from './workspace.js';

const REPORT = 'test-results/vitest.json';

/** @param {string[]} args */
function succeeds(...args) {
  return pnpm(args).status === 0;
}

install();
process.env.GRIDWISE_CHROME = ensureChromium();
rmSync(join(ROOT, REPORT), { force: true });

const checks = [
  succeeds('run', 'lint'),
  succeeds('exec', 'turbo', 'run', 'typecheck', 'build', 'bundle', '--continue'),
];
const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`];
const testsPass = succeeds('exec', 'vitest', 'run', ...reporters, ...process.argv.slice(2));

const report = existsSync(join(ROOT, REPORT)) ? JSON.parse(readFileSync(join(ROOT, REPORT), 'utf8')) : {};
const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = report;
// A failed lint or build counts as one failure, and so does a run that broke without failing a test.
const failed = checks.filter((passed) => !passed).length + Math.max(numFailedTests, testsPass ? 0 : 1);
console.log(`${numPassedTests} passed, ${failed} failed${numPendingTests ? `, ${numPendingTests} skipped` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
