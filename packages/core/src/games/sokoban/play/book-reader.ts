import { Playback } from '../../../play/playback.ts';
import type { List, Message } from '../../../play/view.ts';
import { describeImport, importSolutions } from '../book/import.ts';
import type { SokobanMove, SokobanState } from '../rules.ts';
import type { BookEntry } from '../saves.ts';
import { inBookOrder, nameOf, rowsOf, timelineOf } from './book-rows.ts';
import type { OpenLevel } from './open-level.ts';

interface Listed {
  readonly entries: readonly BookEntry[];
  readonly rows: List['rows'];
  readonly chosen: BookEntry | undefined;
  readonly index: number;
}

/** The player's place in an open book, and the changes that they make to it. */
export class BookReader {
  /** Walks the chosen entry on the board. */
  playback: Playback<SokobanState, SokobanMove>;
  message: Message | null = null;
  hasImported = false;
  readonly #open: OpenLevel;
  readonly #deleted: BookEntry[] = [];
  #chosen: BookEntry | undefined;
  #ordered: (Pick<Listed, 'entries' | 'rows'> & { of: readonly BookEntry[] }) | null = null;

  constructor(open: OpenLevel) {
    this.#open = open;
    this.playback = new Playback(timelineOf(open.level, undefined), open.context.changed);
  }

  get canRestore(): boolean {
    return this.#deleted.length > 0;
  }

  /** Follows the book, to which the optimiser may add an entry at any time. */
  listed(): Listed {
    const { book } = this.#open;
    if (this.#ordered?.of !== book.entries) {
      const entries = inBookOrder(book.entries);
      this.#ordered = { of: book.entries, entries, rows: rowsOf(entries) };
      this.#chosen = this.#chosen && book.find(this.#chosen);
      if (!this.#chosen) this.choose(entries[0]);
    }
    const [{ entries, rows }, chosen] = [this.#ordered, this.#chosen];
    return { entries, rows, chosen, index: chosen ? entries.indexOf(chosen) : -1 };
  }

  choose(entry: BookEntry | undefined): void {
    this.playback.pause();
    this.#chosen = entry;
    this.playback = new Playback(timelineOf(this.#open.level, entry), this.#open.context.changed);
  }

  keep(snapshot: Omit<BookEntry, 'playedAt'>, name: string | undefined): void {
    const { book } = this.#open;
    book.add(snapshot);
    book.change(book.find(snapshot) as BookEntry, { name });
    this.choose(book.find(snapshot));
    this.message = { tone: 'plain', text: 'The snapshot is kept.' };
  }

  remove(entry: BookEntry): void {
    const { entries, index } = this.listed();
    this.#deleted.push(entry);
    this.#open.book.change(entry, { deleted: true });
    this.choose(entries[index + 1] ?? entries[index - 1]);
    this.message = { tone: 'plain', text: `Deleted "${nameOf(entry)}". {undo} brings it back.` };
  }

  restore(): void {
    const entry = this.#deleted.pop() as BookEntry;
    this.#open.book.change(entry, { deleted: undefined });
    this.choose(this.#open.book.find(entry));
    this.message = { tone: 'plain', text: `"${nameOf(entry)}" is back.` };
  }

  async importAll(): Promise<void> {
    const { context, setting, book } = this.#open;
    const onProgress = (share: number): void => {
      this.message = { tone: 'plain', text: `Importing: ${Math.round(100 * share)}%` };
      context.changed();
    };
    const report = await importSolutions(context.progress, setting.importable ?? [], { onProgress });
    this.hasImported = true;
    await book.load();
    this.message = report.ok
      ? { tone: 'good', text: describeImport(report.value) }
      : { tone: 'warning', text: report.error };
  }
}
