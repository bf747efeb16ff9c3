/** What a key, a button or a swipe asks for. A command that makes no sense at the moment does nothing. */
export type Command = string;

/** The ways to give a command. */
export interface CommandForms {
  readonly command: Command;
  /** Letters in lower case. The first is the one shown. */
  readonly keys: readonly string[];
  /** In plain mode. The first is the one that the help shows. */
  readonly words?: readonly string[];
  /** The name of its button's picture. */
  readonly icon?: string;
}

/** The commands that any game may use. A game declares its own beside its controller. */
export const COMMON = {
  undo: { keys: ['u', 'z', 'Backspace'], words: ['undo', 'u'], icon: 'undo' },
  redo: { keys: ['y'], words: ['redo'], icon: 'redo' },
  restart: { keys: ['r'], words: ['restart'], icon: 'restart' },
  'new-game': { keys: ['n'], words: ['new'], icon: 'shuffle' },
  /** What Enter does at the end: the next level, the next race, a new shuffle. */
  continue: { keys: ['Enter'], words: ['next'], icon: 'right' },
  'next-level': { keys: ['n', ']', 'PageDown'], words: ['skip', 'next'], icon: 'right' },
  'previous-level': { keys: ['[', 'PageUp'], words: ['previous'], icon: 'left' },
  rewind: { keys: [','], icon: 'back' },
  forward: { keys: ['.'], icon: 'forward' },
  'to-start': { keys: ['Home'], icon: 'back' },
  'to-end': { keys: ['End'], icon: 'forward' },
  hint: { keys: ['h'], words: ['hint', 'h'], icon: 'hint' },
  'show-me': { keys: ['m'], words: ['show'], icon: 'play' },
  cancel: { keys: ['Escape'], icon: 'close' },
  review: { keys: ['v'], words: ['review'], icon: 'chart' },
  'next-moment': { keys: ['n'], icon: 'right' },
  pause: { keys: [' '], icon: 'pause' },
  faster: { keys: ['+', '=', 'ArrowUp'], icon: 'plus' },
  slower: { keys: ['-', 'ArrowDown'], icon: 'minus' },
  'take-over': { keys: ['Enter'], icon: 'edit' },
  levels: { keys: ['l'], words: ['levels'], icon: 'levels' },
  options: { keys: ['o'], words: ['options'], icon: 'settings' },
  share: { keys: ['e'], words: ['share'], icon: 'share' },
  paste: { keys: ['i'], icon: 'paste' },
  help: { keys: ['?'], words: ['help', '?'], icon: 'help' },
  quit: { keys: ['q', 'Escape'], icon: 'home' },
} as const satisfies Record<Command, Omit<CommandForms, 'command'>>;
