import { GAMES } from '../catalogue.ts';
import type { Activity } from './activity.ts';
import { type Binding, bind } from './bindings.ts';
import { leavingBindings, playbackBindings, shareBinding } from './common-bindings.ts';
import { todayBindings } from './daily.ts';
import type { LiveGame } from './live-game.ts';
import { menuOptions } from './start.ts';

/** What one game adds to a `LiveGame`. While a playback is on the board, it gets no input. */
export interface Controller extends Pick<Activity, 'view' | 'bindings' | 'type' | 'point' | 'enterMoves'> {
  /** Notes what changes without a move, such as the time, before the page may go. */
  beforeFlush?(): void;
  /** Stops its timers and searches. */
  close?(): void;
}

function bindingsOf(live: LiveGame, controller: Controller): Binding[] {
  const { context, session, tasks } = live;
  if (live.playback) return [...playbackBindings(live), ...leavingBindings(context)];
  const cancel = (): void => {
    tasks.cancel();
    live.say('The search is cancelled.');
  };
  const hasOptions = menuOptions(context.start).length > 0 || GAMES[session.game.id].switches !== undefined;
  return [
    ...(tasks.search ? [bind('cancel', 'cancel the search', cancel, { primary: true })] : []),
    ...controller.bindings(),
    ...todayBindings(context),
    ...(hasOptions ? [bind('options', 'options', () => context.request({ kind: 'options' }))] : []),
    shareBinding(context, session.timeline, session.timeline.at),
    ...leavingBindings(context),
  ];
}

/** The activity of playing a game. */
export function playing(live: LiveGame, controller: Controller): Activity {
  const { session, tasks, saves } = live;
  return {
    get timeline() {
      return session.timeline;
    },
    get playback() {
      return live.playback;
    },
    get review() {
      return live.review;
    },
    get message() {
      return live.message;
    },
    get event() {
      return live.event;
    },
    get search() {
      return tasks.search;
    },
    view: (common) => ({ timeline: session.game.revert ? common.timeline : null, ...controller.view(common) }),
    bindings: () => bindingsOf(live, controller),
    type: (key) => !live.playback && live.isPlaying && controller.type?.(key) === true,
    point(cell) {
      if (!live.playback && live.isPlaying) controller.point?.(cell);
    },
    seek: (at) => (live.playback ?? session).seek(at),
    enterMoves(text) {
      live.stopPlayback();
      controller.enterMoves?.(text);
    },
    flush() {
      controller.beforeFlush?.();
      return saves.flush();
    },
    close() {
      live.stopPlayback();
      tasks.cancel();
      controller.close?.();
      return saves.flush();
    },
  };
}
