import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { ROOT } from '../src/paths.ts';

const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split('\n```')[0];

it('runs the example in the docs, with the output that they show', async () => {
  const folder = join(ROOT, 'apps/bench/test-results');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'library-example.ts'), block('ts'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await import(/* @vite-ignore */ join(folder, 'library-example.ts'));
  expect(log.mock.calls.join('\n')).toBe(block('text'));
});

it.each(['core', 'levels'])('has just the exports of %s that the docs list', async (name) => {
  const folder = join(ROOT, 'packages', name);
  const entries = Object.entries(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).exports);
  for (const [path, file] of entries.filter(([each]) => !['./frontend', './worker'].includes(each))) {
    const row = page.split('\n').find((line) => line.startsWith(`| \`@gridwise/${name}${path.slice(1)}\` `)) ?? '';
    const listed = [...row.matchAll(/`(\w+)`/g)].map((match) => match[1]);
    expect(Object.keys(await import(/* @vite-ignore */ join(folder, file.source))).sort(), path).toEqual(listed.sort());
  }
});
