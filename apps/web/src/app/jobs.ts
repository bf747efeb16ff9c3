import { createJobs, PLAY_THREADS } from '@gridwise/core/frontend';

/** Workers for the life of the page, so that the solvers' tables outlast a game. */
export const jobs = createJobs(
  (onMessage, onCrash) => {
    const worker = new Worker(new URL('../worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) => onCrash(event.message || 'the solver could not be loaded');
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  },
  Math.min(PLAY_THREADS, navigator.hardwareConcurrency),
);
