import { useSyncExternalStore } from 'react';

export interface Signal<Value> {
  set(value: Value): void;
  use(): Value;
}

/** A value of the whole page, which any code may set and components follow. */
export function createSignal<Value>(first: Value): Signal<Value> {
  const listeners = new Set<() => void>();
  let current = first;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: function useSignal() {
      return useSyncExternalStore(subscribe, () => current);
    },
  };
}
