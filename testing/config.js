import { join } from 'node:path';

/** The vitest settings of every package. The limits are wide because they only catch hangs; speed has benchmarks. */
export const test = {
  include: ['test/**/*.test.{ts,tsx}'],
  setupFiles: [join(import.meta.dirname, 'seeded.js')],
  testTimeout: 120_000,
  hookTimeout: 120_000,
};
