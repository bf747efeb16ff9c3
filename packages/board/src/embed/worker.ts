import { serveJobs } from '@gridwise/core/worker';

const serve = serveJobs((message) => postMessage(message));

addEventListener('message', (event) => serve(event.data));
