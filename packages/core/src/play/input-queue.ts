type Task = () => unknown;

/**
 * The one queue that input passes through. A key that comes while a level is loading waits here and then reaches that
 * level, so no key is lost and none overtakes another.
 */
export class InputQueue {
  readonly #waiting: Task[] = [];
  readonly #onFailure: ((error: unknown) => void) | undefined;
  #holds = 0;
  #isRunning = false;

  /** Without `onFailure`, the fault of a task reaches its caller. */
  constructor(onFailure?: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  get isHeld(): boolean {
    return this.#holds > 0;
  }

  /** Runs `task` in its turn. If it returns a promise, later input waits for that. */
  run(task: Task): void {
    // A task that hands its key on, as a screen does to its game, has had its turn already.
    if (this.#isRunning && !this.isHeld) this.#perform(task);
    else this.#waiting.push(task);
    this.#drain();
  }

  /** Input waits until the function returned is called. */
  hold(): () => void {
    let isReleased = false;
    this.#holds++;
    return () => {
      if (isReleased) return;
      isReleased = true;
      this.#holds--;
      this.#drain();
    };
  }

  #perform(task: Task): void {
    try {
      const work = task();
      if (work instanceof Promise) work.catch(this.#onFailure).finally(this.hold());
    } catch (error) {
      if (!this.#onFailure) throw error;
      this.#onFailure(error);
    }
  }

  #drain(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    let done = 0;
    try {
      while (!this.isHeld && done < this.#waiting.length) this.#perform(this.#waiting[done++]);
    } finally {
      this.#waiting.splice(0, done);
      this.#isRunning = false;
    }
  }
}
