/** Calls `save` whenever the page may be about to go. A phone may end a hidden page without a `pagehide`. */
export function onLeaving(save: () => unknown): () => void {
  const listening = new AbortController();
  for (const type of ['pagehide', 'visibilitychange']) {
    addEventListener(type, () => void save(), { signal: listening.signal });
  }
  return () => listening.abort();
}
