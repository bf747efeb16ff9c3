import { existsSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import {
  cleanName,
  GAMES,
  type GameId,
  gameOfFile,
  gatherOptions,
  type Option,
  type OptionValues,
  readShare,
  replayStart,
} from '@gridwise/core/frontend';
import { currentSet, shippedSets } from '@gridwise/levels/frontend';
import { isBotPath } from '../cli/flags.ts';
import { refuse } from '../cli/open-levels.ts';
import { readLevelFile, readText } from '../cli/read-input.ts';
import { Refusal } from '../cli/refusal.ts';
import { fileLaunch, folderLaunch, type Launch } from './launch.ts';
import { savedProgress } from './progress.ts';
import { awaitPlayable } from './watch.ts';

/** The values of a game's options and modes, by name. */
export type GameFlags = OptionValues & { readonly watch?: boolean; readonly plain?: boolean };

/** This is the only way in which a game gets a bot. The option itself keeps just the file's name, to show. */
async function withBot(declared: readonly Option[], options: OptionValues, flags: GameFlags): Promise<OptionValues> {
  const option = declared.find(({ name, takesBot }) => takesBot && isBotPath(String(options[name])));
  if (!option) return options;
  const path = String(options[option.name]);
  const { openBot } = await import('../bots/open-bot.ts');
  const bot = openBot(path, flags.plain === true || !process.stderr.isTTY);
  return { ...options, [option.name]: cleanName(basename(path)), bot };
}

async function pathLaunch(game: GameId, path: string, options: OptionValues, isWatched?: boolean): Promise<Launch> {
  async function load(pick: (count: number) => OptionValues): Promise<Launch> {
    const file = await readLevelFile(path);
    const owner = gameOfFile(file.kind) ?? game;
    if (owner !== game) {
      refuse(path, `this is ${GAMES[owner].files?.noun}, not ${GAMES[game].files?.noun}: use "gridwise ${owner}"`);
    }
    const reload = (index?: number): Promise<Launch> =>
      load((count) => (index === undefined ? options : { ...options, level: Math.min(index + 1, count) }));
    const launch = fileLaunch(path, file, pick(file.levels.length));
    return isWatched ? { ...launch, start: { ...launch.start, isDraft: true }, watch: { path, reload } } : launch;
  }
  // A path that names no file is more likely a slip than a draft.
  const isDraft = isWatched && existsSync(path) && statSync(path).isFile();
  return isDraft ? awaitPlayable(path, () => load(() => options)) : load(() => options);
}

/** `name` is a path, or else the name of a shipped file. Remembered options don't apply, so flags mean the same anywhere. */
export async function gameLaunch(game: GameId, flags: GameFlags = {}, mode?: string, name?: string): Promise<Launch> {
  const { options: declared, modes, files, optionsOfFile } = GAMES[game];
  const argument = modes?.find((each) => each.name === mode)?.argument;
  const afterMode = argument && mode && flags[mode] !== true ? { [argument.name]: flags[mode] } : {};
  const options = await withBot(declared, gatherOptions(declared, { ...afterMode, ...flags }), flags);
  if (optionsOfFile && name !== undefined) {
    const read = (await optionsOfFile(await readText(name))) ?? refuse(name, 'no board found');
    if (!read.ok) refuse(name, read.error);
    return { start: { game, options: { ...options, ...read.value.options } }, remark: read.value.remark, path: name };
  }
  if (mode || !files) return { start: { game, options, mode } };
  const isPath = name !== undefined && (flags.watch || existsSync(name));
  const sets = isPath ? [] : shippedSets(files.kind);
  // A level's number without a collection's name counts in the first one.
  const goesOn = name === undefined && options.level === undefined;
  const shipped = goesOn ? currentSet(game, sets, await savedProgress()) : sets.find(({ id }) => id === (name ?? id));
  if (shipped) return { start: { game, options, source: await shipped.load() } };
  return folderLaunch(name ?? '-', options, [game]) ?? pathLaunch(game, name ?? '-', options, flags.watch);
}

/** A code, a link, or a file that holds either or a save. */
export async function replayLaunch(source: string): Promise<Launch> {
  const direct = readShare(source);
  if (direct.ok) return { start: replayStart(direct.value) };
  // No code has a dot or a slash, so a mistyped path is reported as one.
  const isPath = source === '-' || existsSync(source) || (/[./\\]/.test(source) && !source.includes('#/'));
  if (!isPath) throw new Refusal(direct.error);
  const record = readShare(await readText(source));
  if (!record.ok) refuse(source, record.error);
  return { start: replayStart(record.value) };
}
