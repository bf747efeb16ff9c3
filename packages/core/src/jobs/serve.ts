import { GAMES, type JobList } from '../catalogue.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

const JOBS: JobList = Object.assign({}, ...Object.values(GAMES).map(({ jobs }) => jobs));

/** The worker's side. Give each incoming message to the function returned. Jobs that overlap take turns. */
export function serveJobs(post: (message: FromWorker) => void): (message: ToWorker) => Promise<void> {
  const signals = new Map<number, { aborted: boolean }>();
  return async (message) => {
    const { id } = message;
    if ('cancel' in message) {
      const signal = signals.get(id);
      if (signal) signal.aborted = true;
      return;
    }
    const signal = { aborted: false };
    signals.set(id, signal);
    try {
      const job = (await JOBS[message.name]()) as (input: unknown, options: object) => Promise<unknown>;
      const onProgress = (progress: unknown): void => post({ id, progress });
      post({ id, answer: await job(message.input, { ...message.options, signal, onProgress }) });
    } catch (error) {
      post({ id, error: error instanceof Error ? error.message : String(error) });
    } finally {
      signals.delete(id);
    }
  };
}
