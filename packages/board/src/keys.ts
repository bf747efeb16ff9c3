import type { Play } from '@gridwise/core/frontend';

/** Whether the browser needs this key to move the focus or to work the control that has it. */
export function isNavigation({ key, shiftKey, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.matches('input[type=range], input[type=radio]') && /^(Arrow|Page|Home|End)/.test(key)) return true;
  const isOnControl = element.matches('a, button, input, summary');
  return key === 'Tab' ? shiftKey || isOnControl : isOnControl && (key === 'Enter' || key === ' ');
}

/** `undo` for Ctrl+Z, `redo` for Ctrl+Y and Ctrl+Shift+Z. */
export function historyKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): 'undo' | 'redo' | null {
  if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key)) return null;
  return shiftKey || key.toLowerCase() === 'y' ? 'redo' : 'undo';
}

export function hasModifier(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/** Gives a key to the game, unless the browser needs it. Returns whether the game took it. */
export function sendKey(play: Play, event: KeyboardEvent): boolean {
  if (isNavigation(event) || /^F\d/.test(event.key)) return false;
  const command = historyKey(event);
  const name = event.shiftKey && event.key.startsWith('Arrow') ? `Shift+${event.key}` : event.key;
  if (command) play.run(command);
  else if (hasModifier(event) || !play.press(name)) return false;
  event.preventDefault();
  return true;
}
