import type { Timeline } from '../session/timeline.ts';
import type { Activity, ActivityContext, Loading } from './activity.ts';
import { narrate } from './assemble-view.ts';
import { bind } from './bindings.ts';
import { leavingBindings, shareBinding } from './common-bindings.ts';
import { Playback } from './playback.ts';

/** Shows a recorded game. Nothing is saved unless the player takes over, and then a win counts as one with hints. */
export function replayActivity(
  context: ActivityContext,
  timeline: Timeline,
  takeOver: (game: Timeline) => Loading,
): Activity {
  const playback = new Playback(timeline, context.changed);
  timeline.seek(0);
  playback.run();

  function play(): void {
    const isOver = timeline.game.status(timeline.state) !== 'playing';
    const game = timeline.branch(timeline.start, isOver ? [] : timeline.played());
    game.seek(game.moves.length);
    Object.assign(game.notes, { title: timeline.notes.title, rival: timeline.notes.rival, hinted: game.at > 0 });
    context.go(() => takeOver(game));
  }

  return {
    timeline,
    playback,
    get event() {
      return narrate(timeline);
    },
    view: ({ subtitle }) => ({ subtitle: subtitle ? `Replay: ${subtitle}` : 'Replay' }),
    bindings: () => [
      ...playback.bindings(),
      bind('take-over', timeline.game.status(timeline.state) === 'playing' ? 'take over' : 'try it yourself', play, {
        primary: true,
      }),
      shareBinding(context, timeline, timeline.moves.length),
      ...leavingBindings(context),
    ],
    seek: (at) => playback.seek(at),
    close: async () => playback.pause(),
  };
}
