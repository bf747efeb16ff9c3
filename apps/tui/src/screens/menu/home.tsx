import { CATALOGUE, type GameId } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { THEME_NAMES } from '../../board/themes.ts';
import { Rows } from '../../parts/page.tsx';
import { QUIET, styled } from '../../terminal/style.ts';
import type { Screen, Shell } from '../shell.ts';
import { dailyMenu, fifteenMenu, raceMenu, setting, sokobanMenu } from './games.ts';
import { chooser, type Item, menuScreen } from './menu.tsx';
import { openFileScreen } from './open-file.ts';
import { SAMPLES } from './samples.ts';

const SWITCHES = [
  ['deadlockWarning', 'Deadlock warning', "Sokoban: say so at once when a level can't be solved any more."],
  ['deadSquares', 'Dead squares', 'Sokoban: mark the cells from which a box can never reach a goal.'],
  ['meter', 'Win-chance meter', 'Race: show how likely you are to win.'],
  ['territory', 'Who is nearer', 'Race: mark each cell for the runner who is nearer to it.'],
] as const;

function Logo(): ReactElement {
  const letters = [...'GRIDWISE'].map((letter, at) =>
    styled(` ${letter} `, { fg: 16, bg: at < 4 ? 222 : 114, bold: true, standsOut: true }),
  );
  return <Rows>{['', `${letters.join(' ')}   ${styled('three games on a grid', QUIET)}`, '']}</Rows>;
}

function settingsMenu(shell: Shell): Screen {
  const { progress } = shell.services;
  return menuScreen(shell, {
    title: 'Settings',
    scene: SAMPLES.sokoban,
    items: () => [
      chooser(
        { label: 'Theme', about: shell.theme.about },
        THEME_NAMES,
        THEME_NAMES.includes(progress.settings.theme) ? progress.settings.theme : 'default',
        (theme) => progress.change({ theme }),
      ),
      ...SWITCHES.map(([name, label, about]) =>
        setting(shell, name, { label, about }, [true, false], (on) => (on ? 'on' : 'off')),
      ),
    ],
  });
}

export function homeMenu(shell: Shell): Screen {
  const opens = (screen: (shell: Shell) => Screen) => (): void => shell.push(screen(shell));
  const game = (id: GameId, screen: (shell: Shell) => Screen): Item => ({
    label: CATALOGUE[id].title,
    about: CATALOGUE[id].blurb,
    scene: SAMPLES[id],
    act: opens(screen),
  });
  const items: Item[] = [
    game('fifteen', fifteenMenu),
    game('race', raceMenu),
    game('sokoban', sokobanMenu),
    { label: 'Daily puzzles', about: 'One of each game, the same for everyone today.', act: opens(dailyMenu) },
    {
      label: 'Open a file',
      about: 'Your own levels, a maze, or a game that someone shared.',
      act: opens(openFileScreen),
    },
    { label: 'Settings', about: 'The theme, and the helps that each game shows.', act: opens(settingsMenu) },
    { label: 'Quit', about: 'Your games are saved as you play.', act: () => shell.quit() },
  ];
  return menuScreen(shell, { title: 'gridwise', banner: <Logo />, items: () => items, scene: SAMPLES.sokoban });
}
