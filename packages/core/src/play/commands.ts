import type { Action } from '../games/race/maze.ts';
import type { Direction } from '../grid.ts';

/** What a key, a button or a swipe asks for. A command that makes no sense at the moment does nothing. */
export type Command =
  | Action
  /** The second player of a race. */
  | `rival-${Action}`
  /** Fifteen: slide all the tiles that can go that way. */
  | `all-${Direction}`
  | 'undo'
  | 'undo-push'
  | 'redo'
  | 'restart'
  | 'new-game'
  /** What Enter does at the end: the next level, the next race, a new shuffle. */
  | 'continue'
  | 'next-level'
  | 'previous-level'
  | 'rewind'
  | 'forward'
  | 'to-start'
  | 'to-end'
  | 'hint'
  | 'show-me'
  | 'cancel'
  | 'rescue'
  | 'dead-squares'
  | 'cursor'
  | 'pick'
  | 'meter'
  | 'territory'
  | 'review'
  | 'next-moment'
  | 'pause'
  | 'faster'
  | 'slower'
  | 'take-over'
  | 'levels'
  | 'share'
  | 'paste'
  | 'help'
  | 'quit';
