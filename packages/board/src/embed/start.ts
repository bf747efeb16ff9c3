import type { Result } from '@gridwise/core';
import {
  fail,
  GAME_IDS,
  GAMES,
  type LevelSet,
  ok,
  quote,
  readOptions,
  type StartOptions,
} from '@gridwise/core/frontend';
import type { BoardOptions } from './options.ts';

/** The boards in a text, or else the first shipped ones. */
async function levelSetOf(kind: string, noun: string, text: string | undefined): Promise<Result<LevelSet>> {
  const { describeProblem, shippedSets } = await import('@gridwise/levels/frontend');
  if (text === undefined) return ok(await shippedSets(kind)[0].load());
  const file = (await import('@gridwise/levels')).readLevels(text);
  const errors = [file, ...file.levels].map(({ problems }) => problems.find(({ severity }) => severity === 'error'));
  const error = errors.find(Boolean);
  if (error && errors.slice(1).every(Boolean)) return fail(describeProblem('level', error));
  if (file.kind !== kind) return fail(`the level is not ${noun}`);
  return ok({ title: file.title ?? '', author: file.author, levels: file.levels });
}

/** What a page asks for, checked as the same flags would be on the command line. */
export async function startOf({ game, level, options: given = {} }: BoardOptions): Promise<Result<StartOptions>> {
  if (!GAME_IDS.includes(game)) return fail(`the game is one of ${GAME_IDS.join(', ')}, not ${quote(String(game))}`);
  const { options: declared, files, about } = GAMES[game];
  const names = declared.map(({ name }) => name);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown) return fail(`the options of ${about.title} are ${names.join(', ')}, not ${quote(unknown)}`);
  const options = readOptions(declared, ({ name }) => given[name]?.toString());
  if (!options.ok) return options;
  if (!files) {
    return level === undefined
      ? ok({ game, options: options.value })
      : fail(`${about.title} takes options, not a level`);
  }
  if (level !== undefined && typeof level !== 'string') return fail(`the level is the text of ${files.noun}`);
  const source = await levelSetOf(files.kind, files.noun, level);
  return source.ok ? ok({ game, options: options.value, source: source.value }) : source;
}
