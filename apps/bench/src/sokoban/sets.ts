import { existsSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { SokobanLevel } from '@gridwise/core';
import { readLevelBytes } from '@gridwise/levels/bytes';
import { sharedFile } from '../paths.ts';

/** How a solver did on one level, or null if it found no solution in time. */
export type Run = { readonly seconds: number; readonly pushes: number } | null;

export interface LevelSet {
  /** The file's name. */
  readonly name: string;
  readonly levels: readonly { readonly number: number; readonly level: SokobanLevel }[];
}

/** Reads a level file, or one of the public sets by its name. */
export function readSet(nameOrPath: string): LevelSet | null {
  const path = resolve(process.env.INIT_CWD ?? '.', nameOrPath);
  const file = existsSync(path) ? path : sharedFile(`data/sokoban/${nameOrPath}.xsb`);
  if (!file) return null;
  const read = readLevelBytes(readFileSync(file));
  if (read.kind !== 'sokoban') throw new Error(`${file} has no Sokoban levels`);
  return {
    name: basename(file),
    levels: read.levels.flatMap(({ number, level }) => (level ? [{ number, level }] : [])),
  };
}

/** Festival's recorded runs on a set, or null where there are none. */
export function recordedRuns({ name, levels }: LevelSet): Run[] | null {
  const file = sharedFile('baselines/festival.tsv');
  const lines = file ? readFileSync(file, 'utf8').split('\n') : [];
  const rows = lines.map((line) => line.split('\t')).filter(([set]) => set === name);
  if (rows.length === 0) return null;
  return levels.map(({ number }) => {
    const [, , seconds, pushes] = rows.find((row) => Number(row[1]) === number) ?? [];
    return seconds ? { seconds: Number(seconds), pushes: Number(pushes) } : null;
  });
}

export function solvedWithin(runs: readonly Run[], seconds: number): number {
  return runs.filter((run) => run && run.seconds <= seconds).length;
}
