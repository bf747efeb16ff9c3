import type { Activity } from '../../../play/activity.ts';
import { type Binding, bind } from '../../../play/bindings.ts';
import { playing } from '../../../play/playing.ts';
import type { ReverseTimeline } from '../reverse/lists.ts';
import type { BookHost } from './book-page.ts';
import { sokobanController } from './controller.ts';
import type { OpenLevel } from './open-level.ts';
import type { Optimising } from './optimising.ts';
import type { ReverseActivity } from './reverse.ts';
import { goOnFrom, type LiveSokoban, sourceOf } from './wins.ts';

type OnDemand = typeof import('./on-demand.ts');

const BOOK = { command: 'book', keys: ['k'], words: ['book'], icon: 'book' };
const REVERSE = { command: 'reverse', keys: ['g'], words: ['reverse'], icon: 'back' };

/** One level on screen: played forward, played in reverse, or under its open solution book. */
export async function levelActivity(live: LiveSokoban, parts: Omit<OpenLevel, 'bindings'>): Promise<Activity> {
  const { context, level, turn } = parts;
  const open: OpenLevel = { ...parts, bindings };
  const forward = playing(live, await sokobanController(live, open));
  let optimising: Optimising | null = null;
  let reverse: ReverseActivity | null = null;
  let game = forward;
  let page: Activity | null = null;
  const shown = (): Activity => page ?? game;

  function playForward(): void {
    game = forward;
    if (context.start.options?.reverse) context.settle({ reverse: undefined });
  }

  function playInReverse({ reverseActivity }: OnDemand): ReverseActivity {
    live.tasks.cancel();
    reverse ??= reverseActivity(open);
    game = reverse;
    context.settle({ reverse: 'on' });
    return reverse;
  }

  function closeBook(): void {
    void page?.close();
    page = null;
  }

  function openBook(code: OnDemand): void {
    optimising ??= new code.Optimising(open);
    const host: BookHost = {
      optimising,
      close: closeBook,
      snapshot() {
        const { timeline } = game;
        if (timeline.at === 0 || timeline.game.status(timeline.state) !== 'playing') return null;
        const moves =
          game === forward ? timeline.played().join('') : code.writeReverse(level, timeline as ReverseTimeline);
        return { moves, at: timeline.at, source: sourceOf(timeline.notes) };
      },
      goOnFrom(entry, timeline) {
        closeBook();
        if (code.isReverse(entry)) return playInReverse(code).goOnFrom(timeline as ReverseTimeline);
        playForward();
        goOnFrom(live, entry.source, timeline);
      },
    };
    page = code.bookPage(open, host);
  }

  function bindings(): Binding[] {
    const loading = (use: (code: OnDemand) => unknown) => (): void =>
      context.hold(async () => void use(await import('./on-demand.ts')));
    // A beginner's one win needs no book.
    const isBookInUse =
      parts.setting.offersImport === true ||
      parts.book.entries.some(({ name, source }, at) => at > 0 || name || source === 'imported');
    return [
      ...(context.lacksLists ? [] : [bind(BOOK, 'solution book', loading(openBook), { primary: isBookInUse })]),
      game === forward
        ? bind(REVERSE, 'play in reverse', loading(playInReverse))
        : bind(REVERSE, 'play forward', playForward, { primary: true }),
      ...turn.bindings(),
    ];
  }

  if (context.start.options?.reverse === 'on') playInReverse(await import('./on-demand.ts'));
  return {
    get timeline() {
      return shown().timeline;
    },
    get playback() {
      return shown().playback;
    },
    get message() {
      return shown().message;
    },
    get event() {
      return shown().event;
    },
    get search() {
      return shown().search;
    },
    view: (common) => shown().view(common),
    present: turn.present,
    bindings: () => shown().bindings(),
    point: (cell) => shown().point?.(turn.cellMeant(cell)),
    seek: (at) => shown().seek?.(at),
    enterName: (name) => shown().enterName?.(name),
    enterMoves(lurd) {
      closeBook();
      playForward();
      forward.enterMoves?.(lurd);
    },
    async flush() {
      optimising?.keep();
      await Promise.all([forward.flush?.(), reverse?.flush?.()]);
    },
    async close() {
      closeBook();
      optimising?.stop();
      await Promise.all([forward.close(), reverse?.close()]);
    },
  };
}
