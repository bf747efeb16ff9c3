import type { SokobanLevel } from '../games/sokoban/level.ts';
import { fail, ok, type Result } from '../result.ts';
import { count } from '../words.ts';
import {
  exportSchema,
  type Preferences,
  preferencesSchema,
  readDocument,
  SLOT_NAME,
  type Slot,
  slotSchema,
  writeDocument,
} from './format.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import { EMPTY_SLOT, levelSlotName, mergeSlots, replaySlot } from './slot.ts';
import { type LevelStanding, standingOf } from './standing.ts';
import type { Store } from './store.ts';
import { Vault } from './vault.ts';

export type { LevelStanding };

const PREFERENCES = 'settings.json';
const NO_PREFERENCES: Preferences = { settings: {}, places: {} };

function overlay(under: Preferences, over: Partial<Preferences>): Preferences {
  return { settings: { ...under.settings, ...over.settings }, places: { ...under.places, ...over.places } };
}

/** All that the player has stored: settings, saved games and results. */
export class Progress {
  readonly vault: Vault;
  /** A new object after each change. */
  settings: Settings = DEFAULT_SETTINGS;
  #preferences = NO_PREFERENCES;
  readonly #listeners = new Set<() => void>();

  constructor(store: Store) {
    this.vault = new Vault(store, () => this.#changed());
  }

  get warning(): string | null {
    return this.vault.warning;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  change(settings: Partial<Settings>): void {
    this.#prefer({ settings });
  }

  place(name: string): number | undefined {
    return this.#preferences.places[name];
  }

  setPlace(name: string, place: number): void {
    if (this.place(name) !== place) this.#prefer({ places: { [name]: place } });
  }

  async standing(level: SokobanLevel): Promise<LevelStanding> {
    return standingOf((await this.vault.read(levelSlotName(level), slotSchema)) ?? EMPTY_SLOT);
  }

  /** Reads only the levels that have a save. */
  async standings(levels: readonly (SokobanLevel | null)[]): Promise<(LevelStanding | null)[]> {
    const saved = new Set((await this.vault.names()).filter((name) => name.startsWith('sokoban-')));
    const untouched = standingOf(EMPTY_SLOT);
    const standings: (LevelStanding | null)[] = [];
    for (const level of levels) {
      const isSaved = level !== null && saved.size > 0 && saved.has(levelSlotName(level));
      standings.push(isSaved ? await this.standing(level) : level && untouched);
    }
    return standings;
  }

  async exportAll(): Promise<string> {
    await this.reload();
    const slots: Record<string, Slot> = {};
    for (const name of (await this.vault.names()).filter((each) => SLOT_NAME.test(each)).sort()) {
      const slot = await this.#readChecked(name);
      if (slot) slots[name] = slot;
    }
    return writeDocument({ ...this.#preferences, slots });
  }

  /** Adds an export to what is here. It is checked whole first, and settings made here stay. */
  async importAll(text: string): Promise<Result<string>> {
    const document = readDocument(exportSchema, text);
    if (!document.ok) return fail(`this is not exported progress: ${document.error.reason}`);
    const slots = Object.entries(document.value.slots);
    for (const [name, slot] of slots) {
      const games = replaySlot(name, slot);
      if (!games.ok) return fail(`nothing was imported: in ${name}, ${games.error}`);
    }
    const stored = await Promise.all([
      ...slots.map(([name, slot]) =>
        this.vault.update(name, slotSchema, (here = EMPTY_SLOT) => mergeSlots(here, slot)),
      ),
      this.vault.update(PREFERENCES, preferencesSchema, (here) => overlay(document.value, here ?? {})),
    ]);
    await this.reload();
    if (stored.includes(false)) return fail(`not everything was imported. ${this.warning}`);
    const total = (part: keyof Slot): number => slots.reduce((sum, [, slot]) => sum + slot[part].length, 0);
    return ok(`Imported ${count(total('games'), 'game')} and ${count(total('results'), 'result')}.`);
  }

  flush(): Promise<void> {
    return this.vault.flush();
  }

  /** Takes up the stored settings. */
  async reload(): Promise<void> {
    this.#adopt(overlay(this.#preferences, (await this.vault.read(PREFERENCES, preferencesSchema)) ?? {}));
  }

  /** One game that can't be replayed would make the whole export impossible to import. */
  async #readChecked(name: string): Promise<Slot | undefined> {
    const slot = await this.vault.read(name, slotSchema);
    const games = slot && replaySlot(name, slot);
    if (games?.ok !== false) return slot;
    await this.vault.setAside(name, games.error);
    return undefined;
  }

  #prefer(change: Partial<Preferences>): void {
    this.#adopt(overlay(this.#preferences, change));
    void this.vault.update(PREFERENCES, preferencesSchema, (stored = NO_PREFERENCES) => overlay(stored, change));
  }

  #adopt(preferences: Preferences): void {
    this.#preferences = preferences;
    this.settings = { ...DEFAULT_SETTINGS, ...preferences.settings };
    this.#changed();
  }

  #changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

export async function openProgress(store: Store): Promise<Progress> {
  const progress = new Progress(store);
  await progress.reload();
  return progress;
}
