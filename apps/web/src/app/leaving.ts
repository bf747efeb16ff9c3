/** Calls `save` whenever the page may be about to go. `beforeunload` comes earliest; phones send only the others. */
export function onLeaving(save: () => unknown): () => void {
  const listening = new AbortController();
  for (const type of ['beforeunload', 'pagehide', 'visibilitychange']) {
    addEventListener(type, () => void save(), { signal: listening.signal });
  }
  return () => listening.abort();
}
