import { createChanges } from '@gridwise/core/frontend';
import { useSyncExternalStore } from 'react';

export interface Signal<Value> {
  set(value: Value): void;
  use(): Value;
}

/** A value of the whole page, which any code may set and components follow. */
export function createSignal<Value>(first: Value): Signal<Value> {
  const { subscribe, notify } = createChanges();
  let current = first;
  return {
    set(value) {
      current = value;
      notify();
    },
    use: function useSignal() {
      return useSyncExternalStore(subscribe, () => current);
    },
  };
}
