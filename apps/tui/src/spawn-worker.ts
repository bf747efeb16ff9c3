import { Worker } from 'node:worker_threads';
import type { Spawn } from '@gridwise/core/frontend';

export const spawnWorker: Spawn = (onMessage, onCrash) => {
  const worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url));
  worker.on('message', onMessage).on('error', (error) => onCrash(error.message));
  return { post: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
};
