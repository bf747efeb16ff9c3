import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createProject, example, ROOT } from '../../../../testing/installed.js';
import { openTerminal } from '../support/terminal.ts';

const project = createProject();
beforeAll(project.installTarball);
afterAll(project.remove);

function publicEntries() {
  const files = readdirSync(join(project.folder, 'node_modules/gridwise/dist'), { recursive: true });
  return files.flatMap((file) => /^(?!internal)(.*)\.js$/.exec(file)?.[1] ?? []).sort();
}

function runExample({ write, run }) {
  write('example.js', example('ts'));
  return run(process.execPath, ['example.js']).trimEnd();
}

it("plays all three games, and solves in a worker, when installed from npm pack's tarball", async () => {
  const command = [join(project.folder, 'node_modules/.bin/gridwise')];
  for (const game of ['fifteen', 'race', 'sokoban']) {
    const terminal = openTerminal([game], { command });
    await terminal.see('hint');
    await terminal.press('h', 'Hint:');
    expect(await terminal.quit()).toBe(0);
  }
});

it("runs the manual's example in plain Node, with the output that it shows", () => {
  expect(runExample(project)).toBe(example('text'));
});

it('has just the exports that the manual lists, and its examples pass the type checker', () => {
  project.link('react', '@types');
  const manual = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  const rows = [...manual.matchAll(/^\| `(gridwise\/[\w/]+)` +\|(.*)/gm)];
  const listed = rows.map(([, entry, names]) => [entry, [...new Set(names.match(/(?<=`)\w+(?=`)/g))].sort()]);
  const imports = listed.map(([entry]) => `['${entry}', Object.keys(await import('${entry}'))]`);
  for (const name of ['all.js', 'all.ts']) project.write(name, `console.log(JSON.stringify([${imports}]));`);
  expect(JSON.parse(project.run(process.execPath, ['all.js']))).toEqual(listed);
  expect(listed.map(([entry]) => entry).sort()).toEqual(publicEntries().map((each) => `gridwise/${each}`));

  project.write('example.ts', example('ts'));
  project.write('example.tsx', example('tsx'));
  project.write(
    'wrong.ts',
    "import { mount } from 'gridwise/embed';\n// @ts-expect-error\nmount(document.body, { game: 'go' });",
  );
  const options =
    '--noEmit --strict --module nodenext --target es2023 --jsx react-jsx all.ts example.ts example.tsx wrong.ts';
  expect(project.run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...options.split(' ')])).toBe(
    '',
  );
});

it.each([
  ['LICENSE', 'the gridwise authors'],
  ['apps/tui/dist/NOTICES.txt', '## ink '],
  ['dist/NOTICES.txt', '## valibot '],
])('carries %s', (file, wanted) => {
  expect(readFileSync(join(project.folder, 'node_modules/gridwise', file), 'utf8')).toContain(wanted);
});

// It installs all the build tools anew, which takes as long as a tenth of the other tests.
it.runIf(process.env.GRIDWISE_TEST_GIT)(
  'installs from a git URL, where it has to build itself',
  { timeout: 600_000 },
  () => {
    const fromGit = createProject();
    onTestFinished(fromGit.remove);
    // As in a user's shell, but with the builds that are cached here already.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|nodedir))|GRIDWISE|NODE_)/.test(name),
    );
    const env = { ...Object.fromEntries(inherited), TURBO_CACHE_DIR: join(ROOT, '.turbo/cache') };
    fromGit.run('npm', ['install', '--prefer-offline', '--allow-git=all', `git+file://${ROOT}`], env);
    expect(runExample(fromGit)).toBe(example('text'));
    expect(fromGit.run('node_modules/.bin/gridwise', ['solve', 'fifteen', '1 2/0 3', '--json'])).toContain('"solved"');
  },
);
