import type { Store } from '@gridwise/core/frontend';

/** Saves in `localStorage` under `prefix`, or without one, only for as long as the board lives. */
export function boardStore(prefix: string | undefined): Store {
  const memory: Record<string, string> = {};
  // Looked up at each use, since even that throws where storage is denied.
  const texts = (): Record<string, string> => (prefix === undefined ? memory : localStorage);
  const keyOf = (name: string): string => `${prefix}:${name}`;
  return {
    read: async (name) => texts()[keyOf(name)],
    async update(name, change) {
      const text = change(texts()[keyOf(name)]);
      if (text !== undefined) texts()[keyOf(name)] = text;
    },
    async setAside(name, aside) {
      if (keyOf(name) in texts()) texts()[keyOf(aside)] = texts()[keyOf(name)];
      delete texts()[keyOf(name)];
    },
    names: async () =>
      Object.keys(texts()).flatMap((key) => (key.startsWith(keyOf('')) ? key.slice(keyOf('').length) : [])),
  };
}
