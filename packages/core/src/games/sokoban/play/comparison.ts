import type { Run } from '../../../play/tasks.ts';
import { count } from '../../../words.ts';
import type { SokobanLevel } from '../level.ts';
import { PLAY_MEMORY } from './planner.ts';

const SECONDS = 4;

type Measure = 'moves' | 'pushes';

export type Effort = Readonly<Record<Measure, number>>;

/** The fewest moves and the fewest pushes of any known solution of a level, and which of the two are proved. */
export class Comparison {
  readonly #least = { moves: Number.POSITIVE_INFINITY, pushes: Number.POSITIVE_INFINITY };
  readonly #proved = new Set<Measure>();
  readonly #tried = new Set<Measure | undefined>();

  add({ moves, pushes }: Effort): void {
    this.#least.moves = Math.min(this.#least.moves, moves);
    this.#least.pushes = Math.min(this.#least.pushes, pushes);
  }

  /** Tries to prove both minimums, and failing that to find any solution. */
  async improve(run: Run, level: SokobanLevel, onChange: () => void): Promise<void> {
    for (const optimal of ['pushes', 'moves', undefined] as const) {
      if (this.#tried.has(optimal) || (!optimal && this.#proved.size > 0)) continue;
      const answer = await run('solveSokoban', level, { seconds: SECONDS, memory: PLAY_MEMORY, optimal });
      this.#tried.add(optimal);
      if (answer.status !== 'solved') continue;
      this.add(answer);
      if (optimal && answer.optimal) this.#proved.add(optimal);
      onChange();
    }
  }

  lines(): string[] {
    const words = { moves: count(this.#least.moves, 'move'), pushes: count(this.#least.pushes, 'push', 'pushes') };
    return [true, false].flatMap((isProved) => {
      const measures = (['moves', 'pushes'] as const).filter((measure) => this.#proved.has(measure) === isProved);
      const figures = measures.map((measure) => words[measure]).join(', ');
      return figures ? [`${isProved ? 'Proved minimum' : 'Best known'}: ${figures}.`] : [];
    });
  }
}
