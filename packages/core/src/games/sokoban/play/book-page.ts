import type { Activity } from '../../../play/activity.ts';
import { type Binding, bind, legend } from '../../../play/bindings.ts';
import { shareBinding } from '../../../play/common-bindings.ts';
import { Playback } from '../../../play/playback.ts';
import type { Message } from '../../../play/view.ts';
import type { Timeline } from '../../../session/timeline.ts';
import { cleanName } from '../../../words.ts';
import { describeImport, importSolutions } from '../book/import.ts';
import type { SokobanMove, SokobanState } from '../rules.ts';
import { type BookEntry, entryKey } from '../saves.ts';
import { inBookOrder, isReverse, nameOf, rowsOf, timelineOf } from './book-rows.ts';
import type { OpenLevel } from './open-level.ts';
import type { Optimising } from './optimising.ts';

const forms = (command: string, keys: string[], icon: string) => ({ command, keys, words: [command], icon });
const GO_ON = forms('continue', ['Enter'], 'edit');
const SNAPSHOT = forms('snapshot', ['s'], 'plus');
const RENAME = forms('rename', ['r', 'F2'], 'edit');
const DELETE = forms('delete', ['x', 'Delete'], 'close');
const IMPORT = forms('import', ['i'], 'paste');
const OPTIMISE = { pushes: forms('optimise', ['p'], 'hint'), moves: forms('optimise-moves', ['m'], 'hint') };
const RULES = [
  'The solution book keeps the solutions and snapshots of this level.',
  'Figures such as 25/8 are moves/pushes.',
];
const EMPTY = 'Your solutions and snapshots of this level will be kept here.';

/** What the book needs of the game under it. */
export interface BookHost {
  readonly optimising: Optimising;
  /** The game in play as a snapshot, or null where there is nothing to keep. */
  snapshot(): Omit<BookEntry, 'playedAt'> | null;
  goOnFrom(entry: BookEntry, timeline: Timeline<SokobanState, SokobanMove>): void;
  close(): void;
}

/** The level's solution book, with the chosen entry on the board. */
export function bookPage({ context, level, setting, book, turn }: OpenLevel, host: BookHost): Activity {
  const { optimising } = host;
  const deleted: BookEntry[] = [];
  let listed = { of: book.entries, entries: inBookOrder(book.entries), rows: rowsOf(inBookOrder(book.entries)) };
  let chosen: BookEntry | undefined = listed.entries[0];
  let playback = new Playback(timelineOf(level, chosen), context.changed);
  let isOffered = setting.offersImport === true;
  let message: Message | null = null;
  let onName: ((name: string | undefined) => void) | null = null;

  /** The optimiser may add an entry at any time. */
  function current(): typeof listed & { index: number } {
    if (listed.of !== book.entries) {
      const entries = inBookOrder(book.entries);
      listed = { of: book.entries, entries, rows: rowsOf(entries) };
      chosen = chosen && book.find(chosen);
      if (!chosen) choose(entries[0]);
    }
    return { ...listed, index: chosen ? listed.entries.indexOf(chosen) : -1 };
  }

  function choose(entry: BookEntry | undefined): void {
    playback.pause();
    chosen = entry;
    playback = new Playback(timelineOf(level, entry), context.changed);
  }

  function say(text: string | null, tone: Message['tone'] = 'plain'): void {
    message = text === null ? null : { tone, text };
    if (!optimising.tasks.search) optimising.news = null;
  }

  function askName(title: string, name: string, use: (name: string | undefined) => void): void {
    onName = use;
    context.request({ kind: 'name', title, name });
  }

  function takeSnapshot(snapshot: Omit<BookEntry, 'playedAt'>): void {
    const number = book.entries.filter(({ at }) => at !== undefined).length + 1;
    askName('Name the snapshot', book.find(snapshot)?.name ?? `Snapshot ${number}`, (name) => {
      book.add(snapshot);
      book.change(book.find(snapshot) as BookEntry, { name });
      choose(book.find(snapshot));
      say('The snapshot is kept.');
    });
  }

  function remove(entry: BookEntry): void {
    const { entries, index } = current();
    deleted.push(entry);
    book.change(entry, { deleted: true });
    choose(entries[index + 1] ?? entries[index - 1]);
    say(`Deleted "${nameOf(entry)}". {undo} brings it back.`);
  }

  function restore(): void {
    const entry = deleted.pop() as BookEntry;
    book.change(entry, { deleted: undefined });
    choose(book.find(entry));
    say(`"${nameOf(entry)}" is back.`);
  }

  async function importAll(): Promise<void> {
    const report = await importSolutions(context.progress, setting.importable ?? []);
    isOffered = false;
    await book.load();
    say(report.ok ? describeImport(report.value) : report.error, report.ok ? 'good' : 'warning');
  }

  function entryBindings(entry: BookEntry): Binding[] {
    const { timeline } = playback;
    const copy = isReverse(entry)
      ? bind('share', 'copy', () => context.request({ kind: 'share', code: null, lurd: entry.moves }))
      : shareBinding(context, timeline, timeline.moves.length);
    const rename = (): void => askName('Rename', nameOf(entry), (name) => book.change(entry, { name }));
    const optimise = (measure: 'pushes' | 'moves'): Binding =>
      bind(OPTIMISE[measure], `optimise ${measure}`, () => optimising.start(entry.moves, measure), { primary: true });
    return [
      bind(GO_ON, 'play on from here', () => host.goOnFrom(entry, timeline), { primary: true }),
      ...playback
        .bindings()
        .map((each) =>
          each.command === 'pause'
            ? { ...each, label: playback.running ? 'pause' : 'watch' }
            : { ...each, primary: false },
        ),
      bind(RENAME, 'rename', rename, { primary: true }),
      { ...copy, label: 'copy', keys: ['c', 'e'], words: ['copy'], primary: true },
      bind(DELETE, 'delete', () => remove(entry), { primary: true }),
      ...(entry.at === undefined && !optimising.tasks.search ? [optimise('pushes'), optimise('moves')] : []),
    ];
  }

  function bindings(): Binding[] {
    const { entries, index } = current();
    const pick = (at: number) => (): void => {
      if (entries[at] && entryKey(entries[at]) !== (chosen && entryKey(chosen))) choose(entries[at]);
      say(null);
    };
    const snapshot = host.snapshot();
    return [
      ...(optimising.tasks.search
        ? [bind('cancel', 'stop optimising', () => optimising.stop(), { primary: true })]
        : []),
      ...(entries.length > 1 ? [legend('Up or Down', 'choose')] : []),
      { command: 'up', keys: ['ArrowUp'], act: pick(index - 1) },
      { command: 'down', keys: ['ArrowDown'], act: pick(index + 1) },
      ...entries.map((_, at) => ({ command: `row-${at}`, keys: [], act: pick(at) })),
      ...(deleted.length > 0 ? [bind('undo', 'undo', restore, { primary: true })] : []),
      ...(chosen ? entryBindings(chosen) : []),
      ...(snapshot ? [bind(SNAPSHOT, 'take a snapshot', () => takeSnapshot(snapshot), { primary: true })] : []),
      ...(setting.importable
        ? [
            bind(IMPORT, 'import the file', () => context.hold(importAll), {
              primary: entries.length === 0 || isOffered,
            }),
          ]
        : []),
      bind(forms('close', ['Escape', 'k', 'q'], 'left'), 'back to the game', host.close, { primary: true }),
      ...turn.bindings(),
      bind('help', 'help', () => context.request({ kind: 'help' })),
    ];
  }

  return {
    get timeline() {
      current();
      return playback.timeline;
    },
    get playback() {
      return playback.running ? playback : null;
    },
    get message() {
      const news = optimising.news ?? (chosen ? null : EMPTY);
      return optimising.news || !message ? (news === null ? null : { tone: 'plain' as const, text: news }) : message;
    },
    get event() {
      const { rows, index } = current();
      return index < 0 ? '' : `${rows[index].label}: ${rows[index].detail}.`;
    },
    get search() {
      return optimising.tasks.search;
    },
    view() {
      const { rows, index } = current();
      return {
        subtitle: setting.subtitle,
        level: setting.level,
        rules: RULES,
        status: 'playing',
        ending: null,
        list: { title: 'Solution book', rows, chosen: index },
      };
    },
    bindings,
    seek: (at) => playback.seek(at),
    enterName(name) {
      onName?.(cleanName(name) ?? undefined);
      onName = null;
    },
    close: async () => playback.pause(),
  };
}
