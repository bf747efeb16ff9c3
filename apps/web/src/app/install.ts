const IDLE_MS = 8000;

let isAsked = false;

/** Fetches the whole app for offline use. Plain HTTP from another machine has no service workers. */
export function install(): void {
  if (isAsked || import.meta.env.DEV) return;
  isAsked = true;
  navigator.serviceWorker?.register('./sw.js').catch((error) => console.warn('No offline copy:', error));
}

/** The download is several times the first page, so it waits for the first move or for a pause on one screen. */
export function installWhenIdle(): void {
  let timer = setTimeout(install, IDLE_MS);
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    timer = setTimeout(install, IDLE_MS);
  });
}
