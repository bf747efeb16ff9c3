import type { Result } from '../result.ts';
import type { Timeline } from '../session/timeline.ts';
import { bind } from './bindings.ts';
import { narrate } from './narrate.ts';
import { Playback } from './playback.ts';
import type { Room, Stage } from './stage.ts';
import { summarise } from './summary.ts';
import { leavingBindings, shareBinding } from './table-controls.ts';

/** Shows a recorded game. Nothing is saved unless the player takes over, and then a win counts as one with hints. */
export function replayStage(
  room: Room,
  timeline: Timeline,
  takeOver: (game: Timeline) => Promise<Result<Stage>>,
): Stage {
  const playback = new Playback(timeline, room.changed);
  timeline.seek(0);
  playback.run();

  function play(): void {
    const isOver = timeline.game.status(timeline.state) !== 'playing';
    const game = timeline.branch(timeline.start, isOver ? [] : timeline.played());
    game.seek(game.moves.length);
    Object.assign(game.notes, { title: timeline.notes.title, rival: timeline.notes.rival, hinted: game.at > 0 });
    room.go(() => takeOver(game));
  }

  return {
    view() {
      const view = summarise(timeline);
      return {
        ...view,
        subtitle: view.subtitle ? `Replay: ${view.subtitle}` : 'Replay',
        announcement: [narrate(timeline), view.ending?.headline, view.ending?.lines[0]].filter(Boolean).join(' '),
        playback: { running: playback.running, speed: playback.speed },
      };
    },
    bindings: () => [
      ...playback.bindings(),
      bind('take-over', timeline.game.status(timeline.state) === 'playing' ? 'take over' : 'try it yourself', play, {
        primary: true,
      }),
      shareBinding(room, timeline, timeline.moves.length),
      ...leavingBindings(room),
    ],
    seek: (at) => playback.seek(at),
    close: async () => playback.pause(),
  };
}
