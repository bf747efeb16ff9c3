import { count } from '@gridwise/core/frontend';
import type { LevelFile, Problem, ReadOptions, SokobanEntry } from '@gridwise/levels';
import { describeProblem, printable } from '@gridwise/levels/frontend';
import type { LevelRange } from './flags.ts';
import { tell } from './output.ts';
import { readLevelFile } from './read-input.ts';
import { Refusal } from './refusal.ts';

export function describeAll(path: string, problems: readonly Problem[]): string {
  return problems.map((problem) => describeProblem(path, problem)).join('\n');
}

export function refuse(path: string, message: string): never {
  throw new Refusal(printable(`${path}: ${message}`));
}

/** A file with something in it. The problems of the whole file are told on the way. */
export async function openLevels(path: string, options?: ReadOptions): Promise<Exclude<LevelFile, { kind: null }>> {
  const file = await readLevelFile(path, options);
  if (file.kind === null) throw new Refusal(describeAll(path, file.problems));
  if (file.problems.length > 0) tell(describeAll(path, file.problems));
  return file;
}

/** The Sokoban levels of a file, or a range of them, which may reach past the last. */
export async function openSokoban(path: string, range?: LevelRange): Promise<readonly SokobanEntry[]> {
  const file = await openLevels(path);
  if (file.kind === 'maze') return refuse(path, 'this is a maze, not a Sokoban level');
  if (!range) return file.levels;
  const has = `the file has ${count(file.levels.length, 'level')}`;
  if (range.first > file.levels.length) refuse(path, `there is no level ${range.first}: ${has}`);
  if (range.last > file.levels.length) tell(printable(`${path}: warning: ${has}, so the range ends there`));
  return file.levels.slice(range.first - 1, range.last);
}

export function nameLevel({ number, title }: Pick<SokobanEntry, 'number' | 'title'>): string {
  return title && title !== String(number) ? `level ${number} (${title})` : `level ${number}`;
}
