import { statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  GAME_IDS,
  GAMES,
  type GameId,
  gameOfFile,
  type OptionValues,
  type StartOptions,
} from '@gridwise/core/frontend';
import type { LevelFile, Problem } from '@gridwise/levels';
import { printable } from '@gridwise/levels/frontend';
import { describeAll, refuse } from '../cli/open-levels.ts';
import { Refusal } from '../cli/refusal.ts';

/** What to play, with what the terminal needs beside the game. */
export interface Launch {
  readonly start: StartOptions;
  /** A problem of the file that doesn't stop the game. */
  readonly remark?: string;
  /** The file or folder that it comes from, to be remembered. */
  readonly path?: string;
  /** `path` is a folder of collections, from which the player chooses. */
  readonly isFolder?: boolean;
  /** `reload` reads the file again, to go on at the level of this index. */
  readonly watch?: { readonly path: string; reload(index: number | undefined): Promise<Launch> };
}

const MAX_PROBLEMS = 5;

function refuseFor(path: string, problems: readonly Problem[]): never {
  throw new Refusal(describeAll(path, problems.filter(({ severity }) => severity === 'error').slice(0, MAX_PROBLEMS)));
}

/** A file's name may hold anything, and a title must be safe to print. */
function titleOf(path: string): string {
  return path === '-' ? 'Standard input' : printable(basename(path));
}

/** The same collection, at another of its levels, from 1. */
export function atLevel(launch: Launch, level: number): Launch {
  return { ...launch, start: { ...launch.start, options: { ...launch.start.options, level } } };
}

/** The content decides the game. The level that `options` name must be there and be valid. */
export function fileLaunch(path: string, file: LevelFile, options: OptionValues = {}): Launch {
  const game = gameOfFile(file.kind) ?? refuseFor(path, file.problems);
  const { levels } = file;
  const { level } = options as { level?: number };
  if (level && level > levels.length) refuse(path, `there is no level ${level}: the last is ${levels.length}`);
  const wanted: readonly { problems: readonly Problem[] }[] = level ? [levels[level - 1]] : levels;
  const problems = [...file.problems, ...wanted.flatMap((entry) => entry.problems)];
  if (wanted.every((entry) => entry.problems.some(({ severity }) => severity === 'error'))) refuseFor(path, problems);
  const remark = describeAll(path, (GAMES[game].files?.isCollection ? file.problems : problems).slice(0, 1));
  return { start: { game, options, source: { title: file.title ?? titleOf(path), levels } }, remark, path };
}

/** Null where `path` is no folder, or the game has no collections. */
export function folderLaunch(
  path: string,
  options: OptionValues = {},
  games: readonly GameId[] = GAME_IDS,
): Launch | null {
  const game = games.find((id) => GAMES[id].files?.isCollection);
  return game && isFolder(path) ? { start: { game, options }, path, isFolder: true } : null;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Reading it as a file says what is wrong.
    return false;
  }
}
