import { GAME_IDS, GAMES, type GameId } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { THEME_NAMES } from '../../board/themes.ts';
import { Rows } from '../../parts/page.tsx';
import { QUIET, styled } from '../../terminal/style.ts';
import type { Screen, ScreenStack } from '../screen-stack.ts';
import { dailyMenu, gameMenu, sampleOf } from './games.ts';
import { chooser, type Item, menuScreen } from './menu.tsx';
import { openFileScreen } from './open-file.ts';
import { switchItem } from './options.ts';

const SAMPLE = sampleOf(GAME_IDS[GAME_IDS.length - 1]);

function Logo(): ReactElement {
  const letters = [...'GRIDWISE'].map((letter, at) =>
    styled(` ${letter} `, { fg: 16, bg: at < 4 ? 222 : 114, bold: true, standsOut: true }),
  );
  return <Rows>{['', `${letters.join(' ')}   ${styled('three games on a grid', QUIET)}`, '']}</Rows>;
}

function settingsMenu(stack: ScreenStack): Screen {
  const { progress } = stack.services;
  return menuScreen(stack, {
    title: 'Settings',
    glimpse: SAMPLE,
    items: () => [
      chooser(
        { label: 'Theme', about: stack.theme.about },
        THEME_NAMES,
        THEME_NAMES.includes(progress.settings.theme) ? progress.settings.theme : 'default',
        (theme) => progress.change({ theme }),
      ),
      ...GAME_IDS.flatMap((game) =>
        (GAMES[game].switches ?? []).map((each) => ({
          ...switchItem(progress, each),
          about: `${GAMES[game].about.title}. ${each.about}`,
          glimpse: sampleOf(game),
        })),
      ),
    ],
  });
}

export function homeMenu(stack: ScreenStack): Screen {
  const opens = (screen: (stack: ScreenStack) => Screen) => (): void => stack.push(screen(stack));
  const gameItem = (game: GameId): Item => ({
    label: GAMES[game].about.title,
    about: GAMES[game].about.blurb,
    glimpse: sampleOf(game),
    act: () => stack.push(gameMenu(stack, game)),
  });
  const items: Item[] = [
    ...GAME_IDS.map(gameItem),
    { label: 'Daily puzzles', about: 'One of each game, the same for everyone today.', act: opens(dailyMenu) },
    {
      label: 'Open a file',
      about: 'Your own levels, a maze, or a game that someone shared.',
      act: async () => stack.push(await openFileScreen(stack)),
    },
    { label: 'Settings', about: 'The theme, and the helps that each game shows.', act: opens(settingsMenu) },
    { label: 'Quit', about: 'Your games are saved as you play.', act: () => stack.quit() },
  ];
  return menuScreen(stack, { title: 'gridwise', banner: <Logo />, items: () => items, glimpse: SAMPLE });
}
