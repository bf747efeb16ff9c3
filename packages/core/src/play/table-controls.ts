import { writeRecord } from '../session/record.ts';
import type { Timeline } from '../session/timeline.ts';
import { type Binding, bind } from './bindings.ts';
import type { Room } from './stage.ts';
import { inWords } from './summary.ts';
import type { Table } from './table.ts';

/** Help and quit. In a race Escape alone quits, since a stray letter must do nothing there. */
export function leavingBindings({ request }: Room, isRace: boolean = false): Binding[] {
  return [
    bind('help', 'help', () => request({ kind: 'help' }), { primary: true }),
    bind('quit', 'quit', () => request({ kind: 'quit' }), { primary: true, ...(isRace && { keys: ['Escape'] }) }),
  ];
}

/** Shares the first `length` moves of a timeline. */
export function shareBinding(room: Room, timeline: Timeline, length: number): Binding {
  async function share(): Promise<void> {
    const { writeShare } = await import('../session/share.ts');
    const { game, start, moves, notes } = timeline;
    const record = writeRecord(timeline.branch(start, moves.slice(0, length)));
    const code = writeShare({ ...record, title: notes.title, rival: notes.rival });
    room.request({ kind: 'share', code, lurd: game.id === 'sokoban' ? record.moves : null });
  }
  return bind('share', 'share', () => room.hold(share));
}

/** Undo, redo, restart and the timeline, for the games that have them. */
export function historyBindings(table: Table): Binding[] {
  const { session } = table;
  const { timeline, canUndo, canRedo } = session;
  const { at, moves } = timeline;
  const undo = (): void => {
    session.undo();
    table.event = `Undone: ${inWords(session.counters)}.`;
    if (session.timeline !== timeline) table.say('Back in the game before. Y returns to the later one.');
  };
  const restart = (): void => {
    session.restart();
    table.say('Restarted. U takes that back.');
  };
  const back = { enabled: at > 0 };
  const on = { enabled: at < moves.length };
  return [
    bind('undo', 'undo', undo, { primary: true, enabled: canUndo }),
    bind('redo', 'redo', () => session.redo(), { enabled: canRedo }),
    bind('restart', table.isPlaying ? 'restart' : 'play again', restart, { primary: true, ...back }),
    bind('rewind', 'one move back', () => session.seek(at - 1), back),
    bind('forward', 'one move on', () => session.seek(at + 1), on),
    bind('to-start', 'to the start', () => session.seek(0), back),
    bind('to-end', 'to the end', () => session.seek(moves.length), on),
  ];
}

/** What works while a solution or a review is on the board. */
export function playbackBindings(table: Table): Binding[] {
  const { playback, review } = table;
  if (!playback) return [];
  const moments = review?.moments ?? [];
  const next = moments[(moments.findIndex(({ at }) => at === playback.timeline.at) + 1) % moments.length];
  const stop = { primary: true, keys: ['Escape', 'Enter', review ? 'v' : 'm'] };
  return [
    ...(next ? [bind('next-moment', 'next mistake', () => playback.seek(next.at), { primary: true })] : []),
    ...playback.bindings(),
    bind('cancel', review ? 'close the review' : 'take over', () => table.stopPlayback(), stop),
  ];
}
