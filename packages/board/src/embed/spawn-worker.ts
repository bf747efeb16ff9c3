import type { Spawn } from '@gridwise/core/frontend';

/**
 * The worker's code is a string in a module that loads at the first search. A file of its own would get lost in some
 * bundlers, and a page may not start a worker from another host.
 */
export const spawnWorker: Spawn = (onMessage, onCrash) => {
  const crash = (): undefined => void onCrash('the solver could not be loaded');
  const started = import('./worker.ts?worker&inline')
    .then(({ default: InlineWorker }) => {
      const worker = new InlineWorker();
      worker.onmessage = (event) => onMessage(event.data);
      worker.onerror = crash;
      return worker;
    })
    .catch(crash);
  return {
    post: (message) => void started.then((worker) => worker?.postMessage(message)),
    stop: () => void started.then((worker) => worker?.terminate()),
  };
};
