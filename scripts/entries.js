import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The entries that only the workspace's own apps use. They change with those apps and are no promise to others. */
const PRIVATE = /^\.\/(frontend|worker)\b/;

/**
 * The entries of a package, from its `exports`. `path` is `''` for the main one, and otherwise starts with a slash.
 * @param {string} folder
 * @returns {{ path: string, source: string, built: string, isPublic: boolean }[]}
 */
export function entriesOf(folder) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return Object.entries(exports).map(([key, files]) => {
    const built = files.source?.replace(/^\.\/src\/(.*)\.tsx?$/, './dist/$1.js');
    if (!built || files.default !== built) {
      throw new Error(`${folder}: write ${key} as { "source": "./src/NAME.ts", "default": "./dist/NAME.js" }`);
    }
    return {
      path: key.slice(1),
      source: join(folder, files.source),
      built: join(folder, built),
      isPublic: !PRIVATE.test(key),
    };
  });
}
