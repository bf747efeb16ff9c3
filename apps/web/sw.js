// Keeps the offline copy. It answers only for the files of its own build, so other pages at the same address are left
// alone. It never calls `skipWaiting`, so a new version takes over only when every tab of the old one has closed.
import { addRoute, cleanupOutdatedCaches, getCacheKeyForURL, matchPrecache, precache } from 'workbox-precaching';

/** On the player's own machine, another program may be serving this port by now. */
const IS_SHARED = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

precache(self.__WB_MANIFEST);
cleanupOutdatedCaches();
addEventListener('activate', (event) => event.waitUntil(clients.claim()));

// Any site may have an `index.html` or an `icon.svg`, so there the server is asked first. The names in `assets` are unique.
addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, '/index.html');
  if (!IS_SHARED || !getCacheKeyForURL(file) || file.startsWith(`${registration.scope}assets/`)) return;
  event.respondWith(fetch(event.request).catch(() => matchPrecache(file)));
  event.stopImmediatePropagation();
});

addRoute({ ignoreURLParametersMatching: [/./], cleanURLs: false });
