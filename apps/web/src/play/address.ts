import {
  DAILY,
  GAMES,
  type GameId,
  type LevelSet,
  type OptionValues,
  parameterOf,
  type Settings,
  type StartOptions,
  withRemembered,
} from '@gridwise/core/frontend';
import { address, type Params } from '../app/route.ts';

/** An option is left out where its reader would refuse the value, as with a match of 0 starts. */
export function optionParams(game: GameId, values: OptionValues = {}): Params {
  const given = GAMES[game].options.filter(
    ({ name, read }) => values[name] !== undefined && read(String(values[name])).ok,
  );
  return Object.fromEntries(given.map((option) => [parameterOf(option), String(values[option.name])]));
}

/** The address of anything but a shared game. `boards` are the parameters that name its file. */
export function addressOf({ game, mode, options }: StartOptions, boards: Params = {}): string {
  if (mode === DAILY) return address(`${DAILY}/${game}`);
  return address(mode ?? game, { ...boards, ...optionParams(game, options) });
}

/** The way into a game, with the options that the player last chose. */
export function linkTo(start: StartOptions, settings: Settings, boards?: Params): string {
  return addressOf(withRemembered(start, settings), boards);
}

/** The parameters of an address that name a game's file: an opened one, or a shipped one. */
export function boardsIn(game: GameId, params: URLSearchParams, source?: LevelSet): Params {
  const { files } = GAMES[game];
  // Play leads from one shipped collection to the next, which the address then doesn't name yet.
  if (files && source?.index) return { [files.parameter]: source.id };
  return files ? { file: params.get('file'), [files.parameter]: params.get(files.parameter) } : {};
}
