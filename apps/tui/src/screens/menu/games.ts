import {
  capitalised,
  DAILY,
  GAME_IDS,
  GAMES,
  type GameId,
  type LevelSet,
  type MenuOption,
  type Mode,
  menuOptions,
  type StartOptions,
  withRemembered,
} from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { currentSet, type ShippedSet, shippedSets } from '@gridwise/levels/frontend';
import type { Glimpse } from '../../parts/preview.tsx';
import { startGame } from '../game/game.tsx';
import { levelBrowser } from '../levels/browser.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';
import { chooser, type Item, menuScreen } from './menu.tsx';
import { optionItem } from './options.ts';

export function sampleOf(game: GameId): () => Glimpse {
  return () => ({ game, scene: GAMES[game].sample() });
}

/** A game's menu has a row for its shipped files, and one for each of its options and modes. */
export function gameMenu(stack: ScreenStack, game: GameId): Screen {
  const { progress } = stack.services;
  const { about, files, modes = [], variants = [] } = GAMES[game];
  const sets = shippedSets(files?.kind);
  let chosen: ShippedSet | undefined;
  const set = (): ShippedSet => chosen ?? currentSet(game, sets, progress);
  async function begin(start: Omit<StartOptions, 'game'>): Promise<void> {
    await startGame(stack, { start: withRemembered({ game, ...start }, progress.settings) });
    // Play may lead on to another collection, and the menu follows it there.
    if (start.source?.index !== undefined) chosen = undefined;
  }
  const act = async (): Promise<void> => begin({ source: await set()?.load() });
  const remembered = (option: MenuOption): Item =>
    optionItem(option, progress.settings[option.name], (value) => progress.change({ [option.name]: value }));

  async function browse(): Promise<void> {
    const source = (await set().load()) as LevelSet<SokobanEntry>;
    const pick = (index: number): Promise<void> => {
      stack.pop();
      return begin({ source, options: { level: index + 1 } });
    };
    stack.push(levelBrowser(stack, source, 0, stack.saved(), pick));
  }

  function setItems(): Item[] {
    if (!files || sets.length < 2) return [];
    const item = {
      label: capitalised(files.parameter),
      about: `${sets.indexOf(set()) + 1} of ${sets.length}: ${set().about}.`,
      act,
    };
    const choose = (picked: ShippedSet): void => {
      chosen = picked;
    };
    return [chooser(item, sets, set(), choose, ({ title }) => title)];
  }

  function modeItems({ name: mode, label, about, argument }: Mode): Item[] {
    const act = (): Promise<void> => begin({ mode });
    const own = menuOptions({ game, mode }).filter((option) => option.mode === mode);
    const first = own.find((option) => option === argument);
    const others = own.filter((option) => option !== first).map((option) => ({ ...remembered(option), act }));
    return [{ ...(first && remembered(first)), label, about, act, glimpse: sampleOf(game) }, ...others];
  }

  return menuScreen(stack, {
    title: about.title,
    glimpse: () => ({ game, scene: set()?.scene ?? GAMES[game].sample() }),
    items: () => [
      { label: 'Play', about: `${about.blurb} A game that you left goes on where it stopped.`, act },
      ...variants.map(({ label, about, options }) => ({
        label,
        about,
        act: async () => begin({ source: await set()?.load(), options }),
      })),
      ...(files?.isCollection
        ? [{ label: 'Choose a level', about: 'The levels, with what you have solved.', act: browse }]
        : []),
      ...(files?.isCollection ? [] : setItems()),
      ...menuOptions({ game }).map((option) => ({ ...remembered(option), act })),
      ...modes.flatMap(modeItems),
      ...(files?.isCollection ? setItems() : []),
    ],
  });
}

export function dailyMenu(stack: ScreenStack): Screen {
  const items = GAME_IDS.map((game) => ({
    label: GAMES[game].about.title,
    about: 'The same for everyone. A new one comes at midnight UTC.',
    glimpse: sampleOf(game),
    act: () => startGame(stack, { start: { game, mode: DAILY } }),
  }));
  return menuScreen(stack, { title: 'Daily puzzles', items: () => items });
}
