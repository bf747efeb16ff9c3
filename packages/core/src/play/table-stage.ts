import { type Binding, bind } from './bindings.ts';
import { narrate } from './narrate.ts';
import type { Stage, StageView } from './stage.ts';
import { summarise } from './summary.ts';
import type { Table } from './table.ts';
import { leavingBindings, playbackBindings, shareBinding } from './table-controls.ts';

/** What one game adds to a table. While a playback is on the board, it gets no input. */
export interface Mode extends Pick<Stage, 'bindings' | 'type' | 'point' | 'enterMoves'> {
  /** The parts that it changes of the common view. */
  view(common: StageView): Partial<StageView>;
  /** Stops its timers and searches. */
  close?(): void;
}

function viewOf(table: Table, mode: Mode): StageView {
  const { session, playback, review, message, tasks } = table;
  const own = summarise(session.timeline);
  const common = { ...own, message, search: tasks.search, timeline: session.game.revert ? own.timeline : null };
  const view = { ...common, ...mode.view(common) };
  if (!playback) {
    const words = [table.event, view.message?.text, view.ending?.headline, view.ending?.lines[0]];
    return { ...view, announcement: words.filter(Boolean).join(' ') };
  }
  const { timeline, running, speed } = playback;
  const { scene, counters } = summarise(timeline);
  const moment = review?.moments.find(({ at }) => at === timeline.at)?.text;
  const chance = review?.chances[timeline.at];
  return {
    ...view,
    scene,
    counters,
    marks: review?.marksAt(timeline.at) ?? [],
    shades: null,
    typed: null,
    message: { tone: 'plain', text: moment ?? (review ? narrate(timeline) : 'Showing a solution.') },
    announcement: moment ?? narrate(timeline),
    timeline: { at: timeline.at, length: timeline.moves.length },
    playback: { running, speed },
    meter: view.meter && chance !== undefined ? { ...view.meter, chance } : null,
    ending: null,
    review: review && { chances: review.chances, moments: review.moments, summary: review.summary },
  };
}

function bindingsOf(table: Table, mode: Mode): Binding[] {
  const { room, session, tasks } = table;
  const leaving = leavingBindings(room, session.game.id === 'race');
  if (table.playback) return [...playbackBindings(table), ...leaving];
  const cancel = (): void => {
    tasks.cancel();
    table.say('The search is cancelled.');
  };
  return [
    ...(tasks.search ? [bind('cancel', 'cancel the search', cancel, { primary: true })] : []),
    ...mode.bindings(),
    shareBinding(room, session.timeline, session.timeline.at),
    ...leaving,
  ];
}

export function tableStage(table: Table, mode: Mode): Stage {
  return {
    view: () => viewOf(table, mode),
    bindings: () => bindingsOf(table, mode),
    type: (key) => !table.playback && mode.type?.(key) === true,
    point(cell) {
      if (!table.playback && table.isPlaying) mode.point?.(cell);
    },
    seek(at) {
      if (table.playback) table.playback.seek(at);
      else table.session.seek(at);
    },
    enterMoves(lurd) {
      table.stopPlayback();
      mode.enterMoves?.(lurd);
    },
    flush: () => table.saves.flush(),
    close() {
      table.stopPlayback();
      table.tasks.cancel();
      mode.close?.();
      return table.saves.flush();
    },
  };
}
