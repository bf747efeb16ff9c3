import { after, now } from '../host.ts';
import { type Outcome, type Slot, slotSchema } from '../progress/format.ts';
import { EMPTY_SLOT, mergeSlots, replaySlot } from '../progress/slot.ts';
import type { Vault } from '../progress/vault.ts';
import { type GameRecord, writeRecord } from '../session/record.ts';
import { MAX_GAMES } from '../session/session.ts';
import type { Timeline } from '../session/timeline.ts';

/** The least time between two saves. It leaves time for the write within the half second that a move may go unsaved. */
const INTERVAL_MS = 150;
/** Lets a move be drawn before it is saved. */
const SETTLE_MS = 20;

/** One slot of the saves, held by the game that is being played in it. */
export class Autosave<State = unknown, Move = unknown> {
  /** The saved games, oldest first. */
  readonly loaded: Timeline<State, Move>[];
  results: Outcome[];
  readonly #vault: Vault;
  readonly #name: string;
  /** The records of unchanged games, since writing a long one takes time. */
  readonly #records = new WeakMap<Timeline<State, Move>, GameRecord>();
  /** What this game last read or wrote, and so may replace. */
  #held: readonly GameRecord[];
  #unsaved: readonly Timeline<State, Move>[] | null = null;
  #stopTimer: (() => void) | null = null;
  #savedAt = Number.NEGATIVE_INFINITY;
  #writing: Promise<void> = Promise.resolve();

  constructor(vault: Vault, name: string, slot: Slot, loaded: Timeline<State, Move>[]) {
    this.#vault = vault;
    this.#name = name;
    this.#held = slot.games;
    this.results = slot.results;
    this.loaded = loaded;
    for (const [at, game] of loaded.entries()) this.#records.set(game, slot.games[at]);
  }

  /** Keeps these loaded games in the store, although they won't be among the games saved. */
  leave(games: readonly Timeline<State, Move>[]): void {
    this.#held = this.#held.filter((record) => !games.some((game) => this.#records.get(game) === record));
  }

  add(result: Outcome): void {
    this.results = mergeSlots({ games: [], results: this.results }, { games: [], results: [result] }).results;
  }

  /** Saves `games` soon. `changed` is the one that differs from the last time. */
  schedule(games: readonly Timeline<State, Move>[], changed: Timeline<State, Move>): void {
    // The order of the games is that of their times, also within one millisecond or after the clock is put back.
    const latest = Math.max(...games.map((game) => (game === changed ? 0 : (game.notes.playedAt ?? 0))));
    changed.notes.playedAt = Math.max(Date.now(), latest + 1);
    this.#records.delete(changed);
    this.#unsaved = games;
    this.#stopTimer ??= after(Math.max(SETTLE_MS, this.#savedAt + INTERVAL_MS - now()), () => void this.flush());
  }

  flush(): Promise<void> {
    this.#stopTimer?.();
    this.#stopTimer = null;
    this.#savedAt = now();
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write(): Promise<void> {
    const timelines = this.#unsaved;
    if (!timelines) return;
    this.#unsaved = null;
    const games = timelines.map((timeline) => {
      const record = this.#records.get(timeline) ?? writeRecord(timeline);
      this.#records.set(timeline, record);
      return record;
    });
    const merge = (stored: Slot = EMPTY_SLOT): Slot => mergeSlots(stored, { games, results: this.results }, this.#held);
    if (await this.#vault.update(this.#name, slotSchema, merge)) this.#held = games;
    else this.#unsaved ??= timelines;
  }
}

/** Loads a slot's latest games. Older ones stay in the store. */
export async function openAutosave<State, Move>(vault: Vault, name: string): Promise<Autosave<State, Move>> {
  const stored = (await vault.read(name, slotSchema)) ?? EMPTY_SLOT;
  const slot = { ...stored, games: stored.games.slice(-MAX_GAMES) };
  const games = replaySlot(name, slot);
  if (games.ok) return new Autosave(vault, name, slot, games.value as Timeline<State, Move>[]);
  await vault.setAside(name, games.error);
  return new Autosave<State, Move>(vault, name, { games: [], results: slot.results }, []);
}
