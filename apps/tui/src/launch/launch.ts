import { basename } from 'node:path';
import type { Opening } from '@gridwise/core/frontend';
import type { LevelFile, Problem, SokobanEntry } from '@gridwise/levels';
import { printable } from '@gridwise/levels/frontend';
import { describeAll, refuse } from '../cli/open-levels.ts';
import { Refusal } from '../cli/refusal.ts';

export interface Collection {
  readonly title: string;
  readonly levels: readonly SokobanEntry[];
  readonly chapters?: readonly { readonly title: string; readonly first: number; readonly count: number }[];
}

/** What to play, with what the terminal needs beside the game. */
export interface Launch {
  readonly opening: Opening;
  /** For the collection browser. */
  readonly collection?: Collection;
  /** A problem of the file that doesn't stop the game. */
  readonly remark?: string;
  /** `reload` reads the file again, to go on at the level of this index. */
  readonly watch?: { readonly path: string; reload(index: number | undefined): Promise<Launch> };
}

export type RaceOptions = Omit<Extract<Opening, { kind: 'race' }>, 'kind' | 'maze' | 'title'>;

const MAX_PROBLEMS = 5;

function refuseFor(path: string, problems: readonly Problem[]): never {
  throw new Refusal(describeAll(path, problems.filter(({ severity }) => severity === 'error').slice(0, MAX_PROBLEMS)));
}

/** A file's name may hold anything, and a title must be safe to print. */
function titleOf(path: string): string {
  return path === '-' ? 'Standard input' : printable(basename(path));
}

export function collectionLaunch(collection: Collection, index?: number): Launch {
  return { opening: { kind: 'sokoban', levels: collection.levels, index }, collection };
}

/** The same collection, at another of its levels. */
export function atLevel(launch: Launch, index: number): Launch {
  const { opening } = launch;
  if (opening.kind !== 'sokoban' || !opening.levels[index]) throw new Refusal(`There is no level ${index + 1} here.`);
  if (!opening.levels[index].level) throw new Refusal(`Level ${index + 1} is broken.`);
  return { ...launch, opening: { ...opening, index } };
}

/** The content decides the game. `index` names a level, which must then be there and be valid. */
export function fileLaunch(path: string, file: LevelFile, race: RaceOptions = {}, index?: number): Launch {
  if (file.kind === null) refuseFor(path, file.problems);
  if (file.kind === 'maze') {
    const [{ maze, title, problems }] = file.levels;
    if (!maze) refuseFor(path, [...file.problems, ...problems]);
    const remark = describeAll(path, [...file.problems, ...problems].slice(0, 1));
    return { opening: { kind: 'race', maze, title: title ?? file.title ?? titleOf(path), ...race }, remark };
  }
  const { levels } = file;
  if (index !== undefined && index >= levels.length) {
    refuse(path, `there is no level ${index + 1}: the last is ${levels.length}`);
  }
  const wanted = index === undefined ? levels : [levels[index]];
  if (!wanted.some(({ level }) => level))
    refuseFor(path, [...file.problems, ...wanted.flatMap((each) => each.problems)]);
  const remark = describeAll(path, file.problems.slice(0, 1));
  return { ...collectionLaunch({ title: file.title ?? titleOf(path), levels }, index), remark };
}
