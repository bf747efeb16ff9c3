import { parentPort } from 'node:worker_threads';
import { serveJobs } from '@gridwise/core/worker';

parentPort?.on(
  'message',
  serveJobs((message) => parentPort?.postMessage(message)),
);
