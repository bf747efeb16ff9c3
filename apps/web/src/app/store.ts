import type { Store } from '@gridwise/core/frontend';
import { createStore, get, keys, promisifyRequest } from 'idb-keyval';

const saves = createStore('gridwise', 'saves');

/** Reads a text and lets `write` act on it in the same transaction, so that no other tab comes between. */
async function transact(name: string, write: (table: IDBObjectStore, text: string | undefined) => void): Promise<void> {
  await saves('readwrite', async (table) => {
    write(table, await promisifyRequest(table.get(name)));
    const done = promisifyRequest(table.transaction);
    // A page that is closing may not live to see the transaction commit by itself.
    table.transaction.commit();
    await done;
  });
}

export const store: Store = {
  read: async (name) => get<string>(name, saves),
  update: (name, change) =>
    transact(name, (table, text) => {
      const changed = change(text);
      if (changed !== undefined) table.put(changed, name);
    }),
  setAside: (name, aside) =>
    transact(name, (table, text) => {
      if (text !== undefined) table.put(text, aside);
      table.delete(name);
    }),
  names: async () => keys<string>(saves),
};
