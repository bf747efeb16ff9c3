import { after } from '../../../host.ts';
import type { ActivityContext } from '../../../play/activity.ts';
import { SHADE } from '../../../play/view.ts';
import { type Analyst, createAnalyst, createRival, createTerritory, type RaceTable } from '../solver/index.ts';
import type { RaceState } from '../state.ts';
import { type RivalName, type Strategy, swapSides } from '../strategy.ts';

/** Starting the worker waits this long, so that it doesn't compete with drawing the board. */
const FIRST_FRAME_MS = 100;

/** The rival and the analyst for one maze. They answer at once, and get stronger when the worker has prepared. */
export class RaceAi {
  analyst: Analyst;
  /** Null where a person steers L. */
  rival: Strategy | null;
  /** Resolves once the analyst is as strong as it will get. */
  readonly ready: Promise<void>;
  #stop = (): void => {};
  readonly #territory: ReturnType<typeof createTerritory>;
  #chance: { state: RaceState; value: number } | null = null;
  #shades: { state: RaceState; value: Uint8Array } | null = null;

  constructor(context: ActivityContext, { maze, jumpChance }: RaceState, name: RivalName | 'human') {
    const rivalWith = (table: RaceTable | null): Strategy | null =>
      name === 'human' ? null : createRival(name, maze, jumpChance, table);
    this.analyst = createAnalyst(maze, jumpChance);
    this.rival = rivalWith(null);
    this.#territory = createTerritory(maze);
    const adopt = (table: RaceTable | null): void => {
      if (!table) return;
      this.analyst = createAnalyst(maze, jumpChance, table);
      this.rival = rivalWith(table);
      this.#chance = null;
      context.changed();
    };
    this.ready = new Promise((resolve) => {
      this.#stop = after(FIRST_FRAME_MS, () => {
        const job = context.jobs.run('prepareRace', { maze, jumpChance });
        this.#stop = job.cancel;
        // If the worker fails, the look-ahead plays on, and the meter says that it is an estimate.
        job.answer.then(adopt).then(resolve, () => resolve());
      });
    });
  }

  /** M's expected result. */
  chance(state: RaceState): number {
    if (this.#chance?.state !== state) this.#chance = { state, value: this.analyst.score(swapSides(state)) };
    return this.#chance.value;
  }

  shades(state: RaceState): Uint8Array {
    if (this.#shades?.state === state) return this.#shades.value;
    const owners = this.#territory(state);
    const value = new Uint8Array(owners.length);
    for (let cell = 0; cell < owners.length; cell++) {
      if (owners[cell] !== 0) value[cell] = owners[cell] > 0 ? SHADE.player : SHADE.rival;
    }
    this.#shades = { state, value };
    return value;
  }

  close(): void {
    this.#stop();
  }
}
