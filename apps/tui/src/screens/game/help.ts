import type { GameId, View } from '@gridwise/core/frontend';
import stringWidth from 'string-width';
import type { Theme, Thing } from '../../board/themes.ts';
import { packRows, wrapWords } from '../../parts/text.tsx';
import { ACCENT, PLAIN, QUIET, STRONG, styled } from '../../terminal/style.ts';
import { readerScreen } from '../reader.tsx';
import type { Screen, Shell } from '../shell.ts';

const SIGNS: Readonly<Record<GameId, Partial<Record<Thing, string>>>> = {
  fifteen: {},
  race: {
    player: 'you',
    rival: 'your rival',
    stone: 'the stone',
    trail: 'where it jumped from',
    nearerPlayer: 'M is nearer',
    nearerRival: 'L is nearer',
  },
  sokoban: {
    keeper: 'you',
    box: 'box',
    goal: 'goal',
    placed: 'box on a goal',
    dead: 'dead square',
    reachable: 'the picked box can go here',
    target: 'the hinted box goes here',
  },
};

const MOUSE: Readonly<Record<GameId, string>> = {
  fifteen: 'Click a tile to slide it, with those between it and the gap. A tile at home is green and has a tick.',
  race: 'Click a cell beside M to move there.',
  sokoban: 'Click a cell to walk there. Click a box, and then a cell, to push it there.',
};

function controlRows({ controls }: View, width: number): string[] {
  const keysWidth = Math.max(...controls.map(({ keys }) => keys.length));
  const cells = controls.map(({ keys, label, on, enabled }) => {
    const text = on === undefined ? label : `${label} (${on ? 'on' : 'off'})`;
    return `${styled(keys.padEnd(keysWidth), enabled ? STRONG : QUIET)}  ${styled(text, enabled ? PLAIN : QUIET)}`;
  });
  const column = Math.max(width >> 1, ...cells.map((cell) => stringWidth(cell) + 2));
  if (column * 2 > width) return cells;
  const half = Math.ceil(cells.length / 2);
  return cells
    .slice(0, half)
    .map((cell, at) => cell + ' '.repeat(column - stringWidth(cell)) + (cells[half + at] ?? ''));
}

function signRows(game: GameId, { sprites }: Theme, width: number): string[] {
  const signs = Object.entries(SIGNS[game]).map(([thing, name]) => {
    const { small, style } = sprites[thing as Thing];
    return `${styled(small, style)} ${name}`;
  });
  return packRows(signs, width, 3, stringWidth).map((row) => row.join('   '));
}

export function helpScreen(shell: Shell, view: View): Screen {
  return readerScreen(shell, {
    title: view.title,
    detail: 'Help',
    rows: (width) => [
      ...wrapWords(view.rules.join(' '), width),
      ...signRows(view.game, shell.theme, width),
      '',
      styled('Keys', ACCENT),
      ...controlRows(view, width),
      '',
      styled('Mouse', ACCENT),
      ...wrapWords(MOUSE[view.game], width),
    ],
  });
}
