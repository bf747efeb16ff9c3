import type { Result } from '@gridwise/core';
import {
  DAILY,
  fail,
  GAME_IDS,
  GAMES,
  type GameId,
  ok,
  parameterOf,
  quote,
  readOptions,
  replayStart,
  type StartOptions,
} from '@gridwise/core/frontend';
import type { Problem } from '@gridwise/levels';
import { describeProblem } from '@gridwise/levels/frontend';
import type { Route } from '../app/route.ts';
import { levelSetOf } from '../files/level-set.ts';

function hasMode(game: GameId, name: string | null): name is string {
  return GAMES[game].modes?.some((mode) => mode.name === name) === true;
}

async function gameStart(game: GameId, { page, params }: Route): Promise<Result<StartOptions>> {
  const { options: declared, files } = GAMES[game];
  const read = readOptions(declared, (option) => params.get(parameterOf(option)));
  if (!read.ok) return read;
  const options = read.value;
  // A mode is a page of its own, and may also stand in the place of a shipped file.
  const mode = [page, files ? params.get(files.parameter) : null].find((name) => hasMode(game, name));
  if (mode || !files) return ok({ game, options, mode });
  const source = await levelSetOf(game, params);
  if (!source.ok) return source;
  const { title, levels } = source.value;
  const { problems = [] } = (levels[Number(options.level) - 1] ?? {}) as { problems?: Problem[] };
  if (!problems.some(({ severity }) => severity === 'error')) return ok({ game, options, source: source.value });
  return fail(problems.map((problem) => describeProblem(title, problem)).join('\n'));
}

/** What an address opens. */
export async function startOf(route: Route): Promise<Result<StartOptions>> {
  const { page, rest } = route;
  if (page === 'replay') {
    const record = (await import('../files/readers.ts')).readShare(rest);
    return record.ok ? ok(replayStart(record.value)) : record;
  }
  if (page === DAILY) {
    const game = GAME_IDS.find((id) => id === rest);
    return game ? ok({ game, mode: DAILY }) : fail(`the game is one of ${GAME_IDS.join(', ')}, not ${quote(rest)}`);
  }
  const game = GAME_IDS.find((id) => id === page || hasMode(id, page));
  return game ? gameStart(game, route) : fail(`there is no page called ${quote(page)}`);
}
