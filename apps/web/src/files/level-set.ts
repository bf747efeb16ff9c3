import type { Result } from '@gridwise/core';
import { fail, GAMES, type GameId, type LevelSet, ok, quote } from '@gridwise/core/frontend';
import { loadedProgress } from '../app/progress.ts';
import { fromShelf } from './shelf.ts';

/** The boards that an address names: an opened file, a shipped one, or else the one in which the player goes on. */
export async function levelSetOf(game: GameId, params: URLSearchParams): Promise<Result<LevelSet>> {
  const { kind, noun, parameter = '' } = GAMES[game].files ?? {};
  const [id, wanted] = [params.get('file'), params.get(parameter)];
  if (id !== null) {
    const found = await fromShelf(id);
    if (!found.ok) return found;
    const { name, file } = found.value;
    if (file.kind !== kind) return fail(`${name} is not ${noun}`);
    return ok({ title: file.title ?? name, author: file.author, levels: file.levels });
  }
  const { currentSet, shippedSets } = await import('./shipped.ts');
  const sets = shippedSets(kind);
  // A level's number without a collection's name counts in the first one.
  const goesOn = wanted === null && !params.has('level');
  const set = goesOn
    ? currentSet(game, sets, await loadedProgress)
    : sets.find((each) => each.id === (wanted ?? each.id));
  const names = sets.map((each) => each.id).join(', ');
  return set ? ok(await set.load()) : fail(`the ${parameter} is one of ${names}, not ${quote(wanted ?? '')}`);
}
