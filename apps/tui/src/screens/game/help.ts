import type { GameId, View } from '@gridwise/core/frontend';
import stringWidth from 'string-width';
import { SIGNS, signRows } from '../../board/signs.ts';
import { wrapWords } from '../../parts/text.tsx';
import { ACCENT, PLAIN, QUIET, STRONG, styled } from '../../terminal/style.ts';
import { readerScreen } from '../reader.tsx';
import type { Screen, Shell } from '../shell.ts';

const MOUSE: Readonly<Record<GameId, string>> = {
  fifteen: 'Click a tile to slide it, with those between it and the gap. A tile at home is green and has a tick.',
  race: 'Click a cell to take a step towards it, or click M to stay.',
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

export function helpScreen(shell: Shell, view: View, isLarge: boolean): Screen {
  return readerScreen(shell, {
    title: view.title,
    detail: 'Help',
    rows: (width) => [
      ...wrapWords(view.rules.join(' '), width),
      '',
      styled('Keys', ACCENT),
      ...controlRows(view, width),
      '',
      styled('Mouse', ACCENT),
      ...wrapWords(MOUSE[view.game], width),
      '',
      ...signRows(SIGNS[view.game], shell.theme, isLarge, width),
    ],
  });
}
