import type { GenericSchema } from 'valibot';
import { NEWER, readDocument, writeDocument } from './format.ts';
import type { Store } from './store.ts';

function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\p{Cc}/gu, ' ');
}

/**
 * Documents in a store, handled so that nothing is lost and play always goes on: it never rejects, sets a damaged
 * document aside, leaves a newer one alone, and keeps a warning about each.
 */
export class Vault {
  readonly #store: Store;
  readonly #onWarning: () => void;
  /** By document, the latest last. */
  readonly #warnings = new Map<string, string>();
  /** Writes take turns, so that they land in the order in which they were made. */
  #writes: Promise<unknown> = Promise.resolve();
  /** Tells of a damaged document. Unlike the other warnings, a later save does not end it. */
  #notice: string | null = null;

  constructor(store: Store, onWarning: () => void) {
    this.#store = store;
    this.#onWarning = onWarning;
  }

  get warning(): string | null {
    return [...this.#warnings.values()].at(-1) ?? this.#notice;
  }

  /** Drops the warnings that were about a game which the player has left. */
  clearWarnings(): void {
    this.#warnings.clear();
    this.#notice = null;
    this.#onWarning();
  }

  async names(): Promise<string[]> {
    await this.#writes;
    return this.#store.names().catch((error) => {
      this.#warn('', `The saves can't be read: ${reasonOf(error)}`);
      return [];
    });
  }

  /** Undefined where there is no such document, or none that this version can use. */
  async read<Content>(name: string, schema: GenericSchema<unknown, Content>): Promise<Content | undefined> {
    await this.#writes;
    try {
      const text = await this.#store.read(name);
      if (text === undefined) return undefined;
      const document = readDocument(schema, text);
      if (document.ok) return document.value;
      if (document.error.newer) this.#leaveAlone(name);
      else await this.setAside(name, document.error.reason);
    } catch (error) {
      this.#warn(name, `A save can't be read: ${reasonOf(error)}`);
    }
    return undefined;
  }

  /** Says whether the change was stored. */
  update<Content extends object>(
    name: string,
    schema: GenericSchema<unknown, Content>,
    change: (stored: Content | undefined) => Content,
  ): Promise<boolean> {
    const write = this.#writes.then(() => this.#write(name, schema, change));
    this.#writes = write;
    return write;
  }

  async flush(): Promise<void> {
    await this.#writes;
  }

  /** Says whether it was moved. Where it can't be, it stays as it is. */
  async setAside(name: string, reason: string): Promise<boolean> {
    const aside = `${name}.damaged-${Date.now()}-${Math.random().toString(36).slice(2, 6)}`;
    try {
      await this.#store.setAside(name, aside);
      this.#notice = `A damaged save was set aside (${reason}): ${aside}`;
      this.#onWarning();
      return true;
    } catch (error) {
      this.#warn(name, `Not saving: ${name} is damaged and can't be set aside: ${reasonOf(error)}`);
      return false;
    }
  }

  async #write<Content extends object>(
    name: string,
    schema: GenericSchema<unknown, Content>,
    change: (stored: Content | undefined) => Content,
  ): Promise<boolean> {
    let found = undefined as ReturnType<typeof readDocument<Content>> | undefined;
    try {
      await this.#store.update(name, (text) => {
        found = text === undefined ? undefined : readDocument(schema, text);
        return found?.ok === false ? undefined : writeDocument(change(found?.value));
      });
    } catch (error) {
      this.#warn(name, `Play goes on, but it can't be saved: ${reasonOf(error)}`);
      return false;
    }
    if (found?.ok !== false) {
      if (this.#warnings.delete(name)) this.#onWarning();
      return true;
    }
    if (!found.error.newer) return (await this.setAside(name, found.error.reason)) && this.#write(name, schema, change);
    this.#leaveAlone(name);
    return false;
  }

  #leaveAlone(name: string): void {
    this.#warn(name, `A save is left alone and not added to: ${NEWER} (${name})`);
  }

  #warn(name: string, warning: string): void {
    this.#warnings.delete(name);
    this.#warnings.set(name, warning);
    this.#onWarning();
  }
}
