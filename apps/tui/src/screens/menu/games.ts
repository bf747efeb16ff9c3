import { fifteen } from '@gridwise/core';
import { CATALOGUE, count, DIFFICULTIES, type Opening, RIVAL_NAMES, type Settings } from '@gridwise/core/frontend';
import { campaign, shippedMazes } from '@gridwise/levels/shipped';
import { collectionLaunch } from '../../launch/launch.ts';
import { mazeScene } from '../../parts/preview.tsx';
import { startGame } from '../game/game.tsx';
import { levelBrowser } from '../levels/browser.tsx';
import type { Screen, Shell } from '../shell.ts';
import { chooser, type Item, menuScreen } from './menu.tsx';
import { SAMPLES } from './samples.ts';

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const JUMP_CHANCES = [0, 0.02, 0.05, 0.1, 0.2, 0.5, 1];
const MATCHES = [0, 1, 3, 5, 10];

const RIVALS: Readonly<Record<Settings['rival'], string>> = {
  easy: 'Makes mistakes, as people do.',
  chaser: 'Always takes a shortest path to the stone.',
  master: 'Plays as well as can be done, and thinks of the next jump.',
  human: 'A second player steers L with W, A, S, D, and stays with Tab.',
};

/** An item that changes a setting which is remembered. */
export function setting<Name extends keyof Settings>(
  shell: Shell,
  name: Name,
  item: Pick<Item, 'label' | 'about' | 'act'>,
  values: readonly Settings[Name][],
  word?: (value: Settings[Name]) => string,
): Item {
  const { progress } = shell.services;
  return chooser(item, values, progress.settings[name], (value) => progress.change({ [name]: value }), word);
}

export function fifteenMenu(shell: Shell): Screen {
  const setup = (): Pick<Settings, 'rows' | 'columns' | 'shuffle'> => {
    const { rows, columns, shuffle } = shell.services.progress.settings;
    return { rows, columns, shuffle };
  };
  const act = (): Promise<void> => startGame(shell, { opening: { kind: 'fifteen', ...setup() } });
  const shuffles = 'Classic makes 1,000 random tries, and is for 4x4 only. Uniform picks any frame that can be won.';
  return menuScreen(shell, {
    title: CATALOGUE.fifteen.title,
    scene: () => fifteen.scene(fifteen.start(setup(), 15)),
    items: () => [
      { label: 'Play', about: 'A game of this size that you left goes on where it stopped.', act },
      setting(shell, 'rows', { label: 'Rows', about: 'The height of the frame.', act }, SIDES),
      setting(shell, 'columns', { label: 'Columns', about: 'The width of the frame.', act }, SIDES),
      setting(shell, 'shuffle', { label: 'Shuffle', about: shuffles, act }, ['classic', 'uniform']),
    ],
  });
}

export function raceMenu(shell: Shell): Screen {
  const { progress } = shell.services;
  const mazes = [...shippedMazes(), null];
  let [entry, match] = [mazes[0], 0];
  const act = (): Promise<void> => {
    const { rival, jumpChance } = progress.settings;
    const maze = entry?.maze ? { maze: entry.maze, title: entry.title } : {};
    return startGame(shell, { opening: { kind: 'race', ...maze, rival, jumpChance, match: match || undefined } });
  };
  const aboutMaze = (): string =>
    entry
      ? `Maze ${mazes.indexOf(entry) + 1} of ${mazes.length - 1}: ${entry.height}x${entry.width}, with ${count(entry.cells, 'corridor cell')}.`
      : 'A maze that is made for this race.';
  const jumps = 'How likely the stone is to jump after a round.';
  const matches = 'In a match you play each start from both sides, and are scored by your moves as well as by wins.';
  return menuScreen(shell, {
    title: CATALOGUE.race.title,
    scene: () => (entry?.maze ? mazeScene(entry.maze) : null),
    items: () => [
      { label: 'Play', about: CATALOGUE.race.blurb, act },
      chooser(
        { label: 'Maze', about: aboutMaze(), act },
        mazes,
        entry,
        (value) => {
          entry = value;
        },
        (value) => (value ? (value.title ?? value.id) : 'random'),
      ),
      setting(shell, 'rival', { label: 'Rival', about: RIVALS[progress.settings.rival], act }, [
        ...RIVAL_NAMES,
        'human',
      ]),
      setting(
        shell,
        'jumpChance',
        { label: 'Jump chance', about: jumps, act },
        JUMP_CHANCES,
        (p) => `${Math.round(p * 100)}%`,
      ),
      chooser(
        { label: 'Match', about: matches, act },
        MATCHES,
        match,
        (value) => {
          match = value;
        },
        (value) => (value ? `${value * 2} races` : 'one race'),
      ),
    ],
  });
}

export function sokobanMenu(shell: Shell): Screen {
  const play = (index?: number): Promise<void> => startGame(shell, collectionLaunch(campaign(), index));
  const endless = (): Promise<void> =>
    startGame(shell, { opening: { kind: 'endless', difficulty: shell.services.progress.settings.difficulty } });
  const pick = async (index: number): Promise<void> => {
    shell.pop();
    await play(index);
  };
  return menuScreen(shell, {
    title: CATALOGUE.sokoban.title,
    scene: SAMPLES.sokoban,
    items: () => [
      {
        label: 'Play the campaign',
        about: `${count(campaign().levels.length, 'level')}, from where you left off.`,
        act: () => play(),
      },
      {
        label: 'Choose a level',
        about: 'The campaign by chapter, with what you have solved.',
        act: () => shell.push(levelBrowser(shell, campaign(), 0, shell.saved(), pick)),
      },
      setting(
        shell,
        'difficulty',
        { label: 'Endless', about: 'One new level after another.', act: endless },
        DIFFICULTIES,
      ),
    ],
  });
}

export function dailyMenu(shell: Shell): Screen {
  const items = (['fifteen', 'race', 'sokoban'] as const).map((game): Item => {
    const opening: Opening = { kind: 'daily', game };
    const about = 'The same for everyone. A new one comes at midnight UTC.';
    return { label: CATALOGUE[game].title, about, scene: SAMPLES[game], act: () => startGame(shell, { opening }) };
  });
  return menuScreen(shell, { title: 'Daily puzzles', items: () => items });
}
