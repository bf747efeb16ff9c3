import type { SokobanLevel } from '@gridwise/core';
import { createJobs } from '@gridwise/core/frontend';
import type { OptimiseAnswer, OptimiseOptions, SokobanAnswer, SokobanOptions } from '@gridwise/core/solve/sokoban';
import { spawnWorker } from '../spawn-worker.ts';

export interface Lanes {
  solve(level: SokobanLevel, options: SokobanOptions & { memory: number }): Promise<SokobanAnswer>;
  optimise(
    start: { level: SokobanLevel; solution: string },
    options: OptimiseOptions & { memory: number },
  ): Promise<OptimiseAnswer>;
  close(): void;
}

/** Searches side by side, each in a worker with its share of the strategies and the memory. The first to know wins. */
function inWorkers(count: number): Lanes {
  const workers = Array.from({ length: count }, () => createJobs(spawnWorker));
  return {
    solve(level, options) {
      const memory = options.memory / count;
      const jobs = workers.map((worker, index) =>
        worker.run('solveSokoban', level, { ...options, memory, lane: { index, count } }),
      );
      return new Promise((resolve, reject) => {
        const settle = (answer: SokobanAnswer): void => {
          if (answer.status === 'gave-up') return;
          for (const job of jobs) job.cancel();
          resolve(answer);
        };
        Promise.all(jobs.map((job) => job.answer.then(settle))).then(() => resolve({ status: 'gave-up' }), reject);
      });
    },
    async optimise(start, options) {
      const { for: measure = 'pushes' } = options;
      const memory = options.memory / count;
      const answers = await Promise.all(
        workers.map(
          (worker, index) =>
            worker.run('optimiseSokoban', start, { ...options, memory, lane: { index, count } }).answer,
        ),
      );
      const solved = answers.filter((answer) => answer.status === 'solved');
      return (
        solved.sort((a, b) => a[measure] - b[measure] || a.moves - b.moves || a.pushes - b.pushes)[0] ?? answers[0]
      );
    },
    close() {
      for (const worker of workers) worker.close();
    },
  };
}

/** One lane runs on this thread, which saves starting a worker. */
export async function openLanes(count: number): Promise<Lanes> {
  if (count > 1) return inWorkers(count);
  const { solveSokoban, optimiseSokoban } = await import('@gridwise/core/solve/sokoban');
  return { solve: solveSokoban, optimise: optimiseSokoban, close() {} };
}
