import type { FromWorker, JobAnswer, JobInput, JobName, JobOptions, ToWorker } from './protocol.ts';

/** Starts a worker that runs `serveJobs`. `onCrash` is for a worker that failed to load or died. */
export type Spawn = (
  onMessage: (message: FromWorker) => void,
  onCrash: (reason: string) => void,
) => { post(message: ToWorker): void; stop(): void };

export interface Job<Answer> {
  /** Rejects only if the worker fails. */
  readonly answer: Promise<Answer>;
  /** The job then answers with what it has. */
  cancel(): void;
}

export interface Jobs {
  run<Name extends JobName>(name: Name, input: JobInput<Name>, options?: JobOptions<Name>): Job<JobAnswer<Name>>;
  /** Stops the worker. Jobs that are still running never answer. */
  close(): void;
}

interface Waiting {
  resolve(answer: never): void;
  reject(error: Error): void;
  onProgress?(progress: never): void;
}

/** One worker, started at the first job and kept, since it holds the solvers' tables. */
export function createJobs(spawn: Spawn): Jobs {
  const waiting = new Map<number, Waiting>();
  let worker: ReturnType<Spawn> | undefined;
  let nextId = 0;

  function close(): void {
    worker?.stop();
    worker = undefined;
    waiting.clear();
  }

  function onMessage(message: FromWorker): void {
    const job = waiting.get(message.id);
    if ('progress' in message) {
      job?.onProgress?.(message.progress as never);
      return;
    }
    waiting.delete(message.id);
    if ('error' in message) job?.reject(new Error(message.error));
    else job?.resolve(message.answer as never);
  }

  function onCrash(reason: string): void {
    for (const job of waiting.values()) job.reject(new Error(reason));
    close();
  }

  return {
    run(name, input, jobOptions) {
      const { onProgress, ...options }: Pick<Waiting, 'onProgress'> = jobOptions ?? {};
      const id = nextId++;
      return {
        answer: new Promise((resolve, reject) => {
          waiting.set(id, { resolve, reject, onProgress });
          worker ??= spawn(onMessage, onCrash);
          worker.post({ id, name, input, options });
        }),
        cancel() {
          if (waiting.has(id)) worker?.post({ id, cancel: true });
        },
      };
    },
    close,
  };
}
