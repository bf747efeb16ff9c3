import { Tasks } from '../../../play/tasks.ts';
import { compareEfforts, type Effort, effortInWords, effortOf, type Measure } from '../book/records.ts';
import type { OpenLevel } from './open-level.ts';
import { PLAY_MEMORY } from './planner.ts';

const SECONDS = 60;

/** Shortens one solution in the background. However it ends, the best so far goes into the book as a new entry. */
export class Optimising {
  readonly tasks: Tasks;
  /** How far it has got, or how it ended. */
  news: string | null = null;
  readonly #open: OpenLevel;
  #best: string | null = null;

  constructor(open: OpenLevel) {
    this.#open = open;
    this.tasks = new Tasks(open.context.jobs, open.context.changed, (reason) => {
      this.news = `The optimiser failed: ${reason}`;
      this.keep();
    });
  }

  start(solution: string, measure: Measure): void {
    const { level, context } = this.#open;
    const before = effortOf(solution);
    const onProgress = (found: Effort & { solution: string }): void => {
      if (!this.tasks.search || compareEfforts(found, before, measure) >= 0) return;
      this.#best = found.solution;
      this.news = `From ${effortInWords(before, measure)} to ${effortInWords(found, measure)} so far.`;
      context.changed();
    };
    this.news = `Nothing shorter than ${effortInWords(before, measure)} so far.`;
    this.tasks.start(
      async (run) => {
        const options = { for: measure, seconds: SECONDS, memory: PLAY_MEMORY, onProgress };
        const answer = await run('optimiseSokoban', { level, solution }, options);
        if (answer.status !== 'solved') throw new Error(answer.reason);
        onProgress(answer);
        this.#finish(answer.optimal ? ` No solution has fewer ${measure}.` : '');
      },
      { label: `Optimising ${measure}`, seconds: SECONDS },
    );
  }

  stop(): void {
    if (this.tasks.search) this.#finish('');
    this.tasks.cancel();
  }

  keep(): void {
    if (this.#best) this.#open.book.add({ moves: this.#best, source: 'optimised' });
  }

  #finish(proof: string): void {
    this.keep();
    this.news = `${this.#best ? `Optimised to ${effortInWords(effortOf(this.#best))}.` : 'Nothing shorter was found.'}${proof}`;
    this.#best = null;
  }
}
