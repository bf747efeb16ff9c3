import { existsSync } from 'node:fs';
import { type Difficulty, parseStart, readShare, type Settings } from '@gridwise/core/frontend';
import { campaign, shippedMazes } from '@gridwise/levels/shipped';
import { refuse } from '../cli/open-levels.ts';
import { readLevelFile, readText } from '../cli/read-input.ts';
import { Refusal } from '../cli/refusal.ts';
import { collectionLaunch, fileLaunch, type Launch, type RaceOptions } from './launch.ts';

export interface FifteenFlags {
  readonly shuffle?: Settings['shuffle'];
  readonly seed?: number;
  readonly size?: { readonly rows: number; readonly columns: number };
  readonly board?: string;
  readonly daily?: boolean;
}

export interface RaceFlags extends Omit<RaceOptions, 'match'> {
  readonly match?: number | true;
  readonly random?: boolean;
  readonly daily?: boolean;
  readonly watch?: boolean;
}

export interface SokobanFlags {
  readonly level?: number;
  readonly endless?: Difficulty;
  readonly daily?: boolean;
  readonly watch?: boolean;
}

const DEFAULT_MATCH = 3;

export function fifteenLaunch({ size, shuffle, seed, board, daily }: FifteenFlags): Launch {
  if (daily) return { opening: { kind: 'daily', game: 'fifteen' } };
  const frame = board === undefined ? undefined : parseStart(board);
  if (frame && !frame.ok) throw new Refusal(`--board: ${frame.error}`);
  return { opening: { kind: 'fifteen', ...size, shuffle, seed, frame: frame?.value } };
}

export async function raceLaunch(path: string | undefined, flags: RaceFlags): Promise<Launch> {
  const { seed, jumpChance, rival, match, random, daily, watch } = flags;
  const options: RaceOptions = { seed, jumpChance, rival, match: match === true ? DEFAULT_MATCH : match };
  if (daily) return { opening: { kind: 'daily', game: 'race' } };
  if (random) return { opening: { kind: 'race', ...options } };
  if (path === undefined || !(watch || existsSync(path))) {
    const shipped = shippedMazes().find(({ id }) => path === undefined || id === path);
    if (shipped?.maze) return { opening: { kind: 'race', maze: shipped.maze, title: shipped.title, ...options } };
  }
  const name = path ?? '-';
  async function reload(): Promise<Launch> {
    const file = await readLevelFile(name);
    if (file.kind === 'sokoban') refuse(name, 'this holds Sokoban levels, not a maze: use "gridwise sokoban"');
    return { ...fileLaunch(name, file, options), watch: watch ? { path: name, reload } : undefined };
  }
  return reload();
}

export async function sokobanLaunch(path: string | undefined, flags: SokobanFlags): Promise<Launch> {
  const { level, endless, daily, watch } = flags;
  if (daily) return { opening: { kind: 'daily', game: 'sokoban' } };
  if (endless) return { opening: { kind: 'endless', difficulty: endless } };
  const first = level === undefined ? undefined : level - 1;
  if (path === undefined) {
    const { length } = campaign().levels;
    if (level && level > length) throw new Refusal(`there is no level ${level}: the campaign's last is ${length}`);
    return collectionLaunch(campaign(), first);
  }
  const name = path;
  async function load(pick: (count: number) => number | undefined): Promise<Launch> {
    const file = await readLevelFile(name);
    if (file.kind === 'maze') refuse(name, 'this is a maze, not a Sokoban level: use "gridwise race"');
    const reload = (index = 0): Promise<Launch> => load((count) => Math.min(index, count - 1));
    return {
      ...fileLaunch(name, file, {}, pick(file.levels.length)),
      watch: watch ? { path: name, reload } : undefined,
    };
  }
  return load(() => first);
}

/** A code, a link, or a file that holds either or a save. */
export async function replayLaunch(source: string): Promise<Launch> {
  const direct = readShare(source);
  if (direct.ok) return { opening: { kind: 'replay', record: direct.value } };
  // No code has a dot or a slash, so a mistyped path is reported as one.
  const isPath = source === '-' || existsSync(source) || (/[./\\]/.test(source) && !source.includes('#/'));
  if (!isPath) throw new Refusal(direct.error);
  const record = readShare(await readText(source));
  if (!record.ok) refuse(source, record.error);
  return { opening: { kind: 'replay', record: record.value } };
}
