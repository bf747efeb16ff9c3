import type { Play, View } from '@gridwise/core/frontend';
import { type BoardState, createBoard } from '../board.ts';
import { sendKey } from '../keys.ts';
import { knownTheme, type Skin, skinOf } from '../skin.ts';
import { createFrame } from './frame.ts';
import type { BoardOptions } from './options.ts';

/** Shows a game in `host` and takes input from there alone, until `signal` aborts. Returns what takes the focus. */
export function attach(host: HTMLElement, play: Play, options: BoardOptions, signal: AbortSignal): HTMLElement {
  const { theme = 'default', scheme = 'system' } = options;
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  const isDark = (): boolean => (scheme === 'system' ? darkSystem.matches : scheme === 'dark');
  const paintedSkin = (): Skin => skinOf(play.view().game, knownTheme(theme), isDark());
  let skin = paintedSkin();
  const stateOf = ({ scene, marks, shades }: View): BoardState => {
    return { skin, scene, marks, shades, onTap: play.point, onSwipe: play.run };
  };
  const frame = createFrame(host, play.view(), play.run);
  const board = createBoard(frame.surface, stateOf(play.view()));

  function show(): void {
    frame.element.classList.toggle('dark', isDark());
    frame.show(play.view());
    board.update(stateOf(play.view()));
  }

  function onKey(event: KeyboardEvent): void {
    // With nothing to cancel, Escape is the page's, perhaps to close a dialog around the board.
    if (event.key === 'Escape' && !play.view().controls.some(({ command }) => command === 'cancel')) return;
    if (!sendKey(play, event) && !board.steer(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onScheme(): void {
    skin = paintedSkin();
    show();
  }

  show();
  signal.addEventListener('abort', play.subscribe(show));
  signal.addEventListener('abort', board.close);
  darkSystem.addEventListener('change', onScheme, { signal });
  frame.element.addEventListener('keydown', onKey, { signal });
  // The wheel scrolls the page. With Ctrl, which is also how a touchpad pinches, it zooms the board.
  frame.element.addEventListener('wheel', (event) => event.ctrlKey || event.stopPropagation(), {
    signal,
    capture: true,
    passive: true,
  });
  return frame.surface;
}
