import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readLevels } from '../src/index.ts';
import { campaign, gallery, warehouses } from '../src/shipped.ts';

it.each([
  ['sokoban', campaign],
  ['gallery', gallery],
  ['warehouses', warehouses],
])('gives what the reader finds in mazes/%s, although it reads on demand', (name, collection) => {
  const folder = join(import.meta.dirname, '../../../mazes', name);
  const files = readdirSync(folder)
    .sort()
    .map((file) => readLevels(readFileSync(join(folder, file), 'utf8')));
  const levels = files.flatMap((file) => file.levels).map((entry, at) => ({ ...entry, number: at + 1 }));
  expect(structuredClone(collection().levels)).toEqual(levels);
  expect(collection().chapters.map(({ title, count }) => [title, count])).toEqual(
    files.map((file) => [file.title, file.levels.length]),
  );
});
