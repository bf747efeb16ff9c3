import { SHADE } from '../../../play/view.ts';
import type { SokobanState } from '../rules.ts';
import { deadSquares } from '../solver/dead-squares.ts';
import { createDeadlockTest } from '../solver/deadlock-test.ts';

/** A level's deadlocks and dead squares, each worked out when first asked for. */
export class Warnings {
  readonly #start: SokobanState;
  #test: ReturnType<typeof createDeadlockTest> | null = null;
  #last: { boxes: readonly number[]; fault: readonly number[] | null } | null = null;
  #shades: Uint8Array | null = null;

  constructor(start: SokobanState) {
    this.#start = start;
  }

  /** The boxes at fault. A step that pushes nothing can't change the answer, so it costs nothing. */
  deadlock(state: SokobanState): readonly number[] | null {
    this.#test ??= createDeadlockTest(this.#start);
    if (this.#last?.boxes !== state.boxes) this.#last = { boxes: state.boxes, fault: this.#test(state) };
    return this.#last.fault;
  }

  deadShades(): Uint8Array {
    if (this.#shades) return this.#shades;
    this.#shades = new Uint8Array(this.#start.grid.cells.length);
    for (const cell of deadSquares(this.#start)) this.#shades[cell] = SHADE.dead;
    return this.#shades;
  }
}
