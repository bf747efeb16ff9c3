import type { Result } from '@gridwise/core';
import {
  count,
  DIFFICULTIES,
  fail,
  MAX_STARTS,
  type Opening,
  ok,
  parseSize,
  parseStart,
  quote,
  RIVAL_NAMES,
  whyBadSize,
} from '@gridwise/core/frontend';
import { describeProblem } from '@gridwise/levels/frontend';
import { shippedMazes } from '@gridwise/levels/shipped';
import { type Params, type Route, replayAddress } from '../app/route.ts';
import { collectionOf, fromShelf } from '../files/shelf.ts';

/** What an address opens, and the changes to it that make a reload go on with that game and not start it anew. */
export interface Start {
  readonly opening: Opening;
  readonly resume?: Params;
  /** The address once the player has taken over a replay: its start, whose saved game then goes on. */
  readonly takenOver?: string;
}

class BadAddress extends Error {}

function refuse(reason: string): never {
  throw new BadAddress(reason);
}

function sure<Value>(result: Result<Value>): Value {
  return result.ok ? result.value : refuse(result.error);
}

function whole(params: URLSearchParams, name: string, least: number, most?: number): number | undefined {
  const text = params.get(name);
  if (text === null) return undefined;
  const value = /^\d{1,15}$/.test(text) ? Number(text) : -1;
  if (value >= least && value <= (most ?? value)) return value;
  return refuse(`the ${name} is a whole number from ${least} ${most ? `to ${most}` : 'up'}, not ${quote(text)}`);
}

function oneOf<Name extends string>(what: string, text: string | null, names: readonly Name[]): Name | undefined {
  if (text === null) return undefined;
  return names.find((name) => name === text) ?? refuse(`the ${what} is one of ${names.join(', ')}, not ${quote(text)}`);
}

function fifteenStart(params: URLSearchParams): Start {
  const [size, board] = [params.get('size'), params.get('board')];
  const frame = board === null ? undefined : sure(parseStart(board));
  const { rows, columns } = frame ? { rows: frame.length, columns: frame[0].length } : sure(parseSize(size ?? '4'));
  const fault = whyBadSize(rows, columns);
  if (fault) refuse(fault);
  const shuffle = oneOf('shuffle', params.get('shuffle'), ['classic', 'uniform'] as const);
  return {
    opening: { kind: 'fifteen', rows, columns, shuffle, frame, seed: whole(params, 'seed', 0) },
    resume: { seed: null, board: null, ...(frame && { size: `${rows}x${columns}` }) },
  };
}

async function mazeOf(params: URLSearchParams): Promise<Pick<Opening & { kind: 'race' }, 'maze' | 'title'>> {
  const id = params.get('file');
  if (id !== null) {
    const { name, file } = sure(await fromShelf(id));
    const entry = file.kind === 'maze' ? file.levels[0] : refuse(`${name} holds no maze`);
    return { maze: entry.maze ?? refuse(`${name} holds no valid maze`), title: entry.title ?? name };
  }
  const name = oneOf('maze', params.get('maze'), [...shippedMazes().map((maze) => maze.id), 'random']);
  const entry = name ? shippedMazes().find((maze) => maze.id === name) : shippedMazes()[0];
  return { maze: entry?.maze ?? undefined, title: entry?.title };
}

async function raceStart(params: URLSearchParams): Promise<Start> {
  const chance = params.get('jump-chance');
  const jumpChance = chance === null ? undefined : Number(chance.trim() || Number.NaN);
  if (chance !== null && !(Number(jumpChance) >= 0 && Number(jumpChance) <= 1)) {
    refuse(`the jump chance is a number from 0 to 1, not ${quote(chance)}`);
  }
  const rival = oneOf('rival', params.get('rival'), [...RIVAL_NAMES, 'human'] as const);
  const [seed, match] = [whole(params, 'seed', 0), whole(params, 'match', 1, MAX_STARTS)];
  return {
    opening: { kind: 'race', ...(await mazeOf(params)), jumpChance, rival, seed, match },
    resume: { seed: null },
  };
}

async function sokobanStart(params: URLSearchParams): Promise<Start> {
  const { name, levels } = sure(await collectionOf(params.get('file')));
  const number = whole(params, 'level', 1);
  if (number === undefined) return { opening: { kind: 'sokoban', levels } };
  const entry =
    levels[number - 1] ?? refuse(`there is no level ${number}: ${name} has ${count(levels.length, 'level')}`);
  if (!entry.level) refuse(entry.problems.map((problem) => describeProblem(name, problem)).join('\n'));
  return { opening: { kind: 'sokoban', levels, index: number - 1 } };
}

async function readStart({ page, rest, params }: Route): Promise<Start> {
  switch (page) {
    case 'fifteen':
      return fifteenStart(params);
    case 'race':
      return raceStart(params);
    case 'sokoban':
      return sokobanStart(params);
    case 'endless':
      return {
        opening: {
          kind: 'endless',
          difficulty: oneOf('difficulty', params.get('difficulty'), DIFFICULTIES) ?? 'medium',
        },
      };
    case 'daily':
      return {
        opening: { kind: 'daily', game: oneOf('game', rest, ['fifteen', 'race', 'sokoban'] as const) ?? 'fifteen' },
      };
    case 'replay': {
      const { readShare, writeShare } = await import('../files/readers.ts');
      const record = sure(readShare(rest));
      return { opening: { kind: 'replay', record }, takenOver: replayAddress(writeShare({ ...record, moves: '' })) };
    }
    default:
      return refuse(`there is no page called ${quote(page)}`);
  }
}

export async function startOf(route: Route): Promise<Result<Start>> {
  try {
    return ok(await readStart(route));
  } catch (error) {
    if (error instanceof BadAddress) return fail(error.message);
    throw error;
  }
}
