import type { Result } from '@gridwise/core';
import { fail, GAMES, type GameId, type LevelSet, ok, quote } from '@gridwise/core/frontend';
import { fromShelf } from './shelf.ts';

/** The boards that an address names: an opened file, a shipped one, or else the game's first shipped one. */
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
  const sets = (await import('./shipped.ts')).shippedSets(kind);
  const set = sets.find((each) => each.id === (wanted ?? each.id));
  const names = sets.map((each) => each.id).join(', ');
  return set ? ok(await set.load()) : fail(`the ${parameter} is one of ${names}, not ${quote(wanted ?? '')}`);
}
