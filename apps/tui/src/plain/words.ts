import { type Command, GAMES, type List, type View } from '@gridwise/core/frontend';
import { latinKey } from '../terminal/layouts.ts';

const MOVES: Readonly<Record<string, Command>> = { w: 'up', a: 'left', s: 'down', d: 'right' };

/** The pad without a prefix takes `up`. Another takes its side first, as in `l-up`. */
function padCommand(word: string, { pads }: View): Command | undefined {
  for (const { side = '', prefix = '', canStay } of pads) {
    const actions = [...Object.values(MOVES), ...(canStay ? ['stay'] : [])];
    const action = actions.find((each) => word === (prefix ? `${side.toLowerCase()}-${each}` : each));
    if (action) return prefix + action;
  }
  return undefined;
}

/** What a word asks for now, in order; null where it means nothing. */
export function commandsOf(typed: string, view: View): Command[] | null {
  const word = Array.from(typed, latinKey).join('');
  const control = view.controls.find(({ command, enabled, words }) => command && enabled && words.includes(word));
  if (control?.command) return [control.command];
  if (view.status !== 'playing') return null;
  const move = padCommand(word, view);
  if (move) return [move];
  return !view.typed && /^[wasd]+$/.test(word) ? Array.from(word, (letter) => MOVES[letter]) : null;
}

export function helpLines({ game, rules, controls }: View): string[] {
  const { typing, typingHelp = [] } = GAMES[game].about;
  const words = controls.flatMap(({ words: [word], label }) =>
    word ? [word === label ? word : `${word}: ${label}`] : [],
  );
  const list = [...words, ...typingHelp, 'where: the place of each piece', 'q: quit'];
  return [...rules, typing, ...list.map((line) => `  ${line}`)];
}

export function listLines({ title, rows, chosen, summary = [] }: List): string[] {
  return [
    `${title}:`,
    ...summary,
    ...rows.map(({ label, detail }, at) => `${at === chosen ? '>' : ' '} ${at + 1}. ${label}: ${detail}`),
  ];
}
