import { cut, wrapWords } from '../../parts/text.tsx';
import { ACCENT, QUIET, styled, TONES } from '../../terminal/style.ts';
import { copyToClipboard } from '../../terminal/terminal.ts';
import { readerScreen } from '../reader.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';

const MAX_ROWS = 5;
const ABOUT =
  'Anyone can watch this game with "gridwise replay CODE", or in the browser. If your terminal copies nothing, ' +
  'all of this is printed again when you quit, ready to select.';

function block(text: string, width: number): string[] {
  const rows = Array.from({ length: Math.min(MAX_ROWS, Math.ceil(text.length / width)) }, (_, row) =>
    row === MAX_ROWS - 1 ? cut(text.slice(row * width), width) : text.slice(row * width, (row + 1) * width),
  );
  return [...rows, ''];
}

/** It copies the code at once, or with `wantsMoves` the moves. */
export function shareScreen(stack: ScreenStack, code: string | null, lurd: string | null, wantsMoves: boolean): Screen {
  let copied = '';
  function copy(name: string, text: string): void {
    copyToClipboard(text);
    copied = `Sent the ${name} to the clipboard.`;
  }
  if (lurd && (wantsMoves || !code)) copy('moves', lurd);
  else if (code) copy('code', code);
  stack.farewell.set('share', [code && `gridwise replay ${code}`, lurd && `LURD: ${lurd}`].filter(Boolean).join('\n'));
  return readerScreen(stack, {
    title: 'Share',
    rows: (width) => [
      styled(cut(copied, width), TONES.good),
      '',
      ...(code ? [styled('Code', ACCENT), ...block(code, width)] : []),
      ...(lurd ? [styled('Moves as LURD', ACCENT), ...block(lurd, width)] : []),
      ...wrapWords(ABOUT, width).map((row) => styled(row, QUIET)),
    ],
    actions: [
      ...(code ? [{ keys: 'C', label: 'copy the code', run: () => copy('code', code) }] : []),
      ...(lurd ? [{ keys: 'M', label: 'copy the moves', run: () => copy('moves', lurd) }] : []),
    ],
  });
}
