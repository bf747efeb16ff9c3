import type { Command, GameId, View } from '@gridwise/core/frontend';

const MOVES: Readonly<Record<string, Command>> = { w: 'up', a: 'left', s: 'down', d: 'right' };
const ACTIONS = ['up', 'down', 'left', 'right', 'stay'] as const;

/** The first word of each is the one that the help shows. */
const WORDS: Readonly<Partial<Record<Command, readonly string[]>>> = {
  undo: ['undo', 'u'],
  'undo-push': ['unpush'],
  redo: ['redo'],
  restart: ['restart'],
  'new-game': ['new'],
  continue: ['next'],
  'next-level': ['skip', 'next'],
  'previous-level': ['previous'],
  hint: ['hint', 'h'],
  'show-me': ['show'],
  rescue: ['rescue'],
  review: ['review'],
  levels: ['levels'],
  share: ['share'],
  help: ['help', '?'],
};

export const HOW_TO_MOVE: Readonly<Record<GameId, string>> = {
  fifteen: "Type a tile's number to slide it. Other words: undo, hint, help.",
  race: 'Type up, down, left, right or stay, or w, a, s, d. Other words: hint, help.',
  sokoban: 'Type up, down, left or right, or any run of w, a, s, d. Other words: undo, hint, help.',
};

const MORE: Readonly<Record<GameId, readonly string[]>> = {
  fifteen: [],
  race: ["l-up, l-stay and so on: the second player's move, against a human"],
  sokoban: ['lurd MOVES: play moves written as LURD', 'level N: go to that level'],
};

/** What a word asks for now, in order; null where it means nothing. */
export function commandsOf(word: string, { game, controls, status }: View): Command[] | null {
  const control = controls.find(({ command, enabled }) => command && enabled && WORDS[command]?.includes(word));
  if (control?.command) return [control.command];
  if (status !== 'playing') return null;
  const action = ACTIONS.find((each) => each === word.replace(/^l-/, ''));
  if (action && game === 'race') return [word === action ? action : `rival-${action}`];
  if (action === word && action !== 'stay') return [action];
  return game !== 'fifteen' && /^[wasd]+$/.test(word) ? Array.from(word, (letter) => MOVES[letter]) : null;
}

export function helpLines({ game, rules, controls }: View): string[] {
  const words = controls.flatMap(({ command, label }) => {
    const word = command && WORDS[command]?.[0];
    return word ? [word === label ? word : `${word}: ${label}`] : [];
  });
  const list = [...words, ...MORE[game], 'where: the place of each piece', 'q: quit'];
  return [...rules, HOW_TO_MOVE[game], ...list.map((line) => `  ${line}`)];
}
