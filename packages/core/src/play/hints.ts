import { type Binding, bind } from './bindings.ts';
import type { LiveGame } from './live-game.ts';
import type { Run } from './tasks.ts';

/** A way to win: `states[i]` is the position before `moves[i]`. */
export interface Plan<State, Move> {
  readonly states: readonly State[];
  readonly moves: readonly Move[];
  readonly optimal: boolean;
}

/** The rest of a plan, from the player's position. */
export type Route<Move> = Pick<Plan<unknown, Move>, 'moves' | 'optimal'>;

/** How a game finds and follows plans. */
export interface Planner<State, Move> {
  /** The budget of a first search. */
  readonly seconds: number;
  solve(run: Run, state: State, seconds: number): Promise<Route<Move> | 'unsolvable' | 'gave-up'>;
  /** Spends a moment on making moves that `solve` found fewer. With `keepsHint`, they still begin with the same hint. */
  shorten?(run: Run, state: State, moves: readonly Move[], keepsHint: boolean): Promise<readonly Move[]>;
  /** The moves that are left of `plan` from the last of its positions that `state` can join, or null. */
  join(plan: Plan<State, Move>, state: State): readonly Move[] | null;
  /** What to tell the player in a position that can't be won. */
  readonly lost: string;
}

const MORE_TIME = 4;
const MAX_PLANS = 8;

/**
 * Hints and "show me". While the player stays on a plan, its next move is the hint and nothing is searched. So each
 * hint that is followed leaves less of the plan, and following hints ends the game even where plans aren't shortest.
 */
export class Hints<State, Move> {
  readonly #live: LiveGame<State, unknown, Move>;
  readonly #planner: Planner<State, Move>;
  /** The one in use comes first. */
  #plans: Plan<State, Move>[] = [];
  /** The plan last found, until the planner has had its moment to shorten it. */
  #rough: Plan<State, Move> | null = null;
  #seconds: number;

  constructor(live: LiveGame<State, unknown, Move>, planner: Planner<State, Move>) {
    this.#live = live;
    this.#planner = planner;
    this.#seconds = planner.seconds;
  }

  learn(from: State, { moves, optimal }: Route<Move>): void {
    const states = [from];
    for (const move of moves) states.push(this.#live.session.game.apply(states[states.length - 1], move));
    this.#plans = [{ states: states.slice(0, -1), moves, optimal }, ...this.#plans].slice(0, MAX_PLANS);
  }

  /** A known way to win from `state`. */
  known(state: State): Route<Move> | null {
    for (const plan of this.#plans) {
      const moves = this.#planner.join(plan, state);
      if (!moves) continue;
      this.#plans = [plan, ...this.#plans.filter((other) => other !== plan)];
      return { moves, optimal: plan.optimal };
    }
    return null;
  }

  /** The position is another one: a search for the old one is dropped. */
  reset(): void {
    this.#live.tasks.cancel();
    this.#seconds = this.#planner.seconds;
  }

  /**
   * Calls `use` with a way to win from here, at once or after a search, or tells the player why there is none. A hint is
   * given first and its plan is shortened afterwards. A way that will be shown whole is shortened first.
   */
  ask(use: (route: Route<Move>) => void, isHint: boolean = true): void {
    const live = this.#live;
    const answer = (): boolean => {
      const route = this.known(live.session.state);
      if (route) {
        live.noteHelp();
        use(route);
        if (isHint && this.#plans[0] === this.#rough) live.tasks.start((run) => this.#shorten(run, route, true));
      }
      return route !== null;
    };
    if (answer()) return;
    const [{ state }, seconds] = [live.session, this.#seconds];
    live.message = null;
    const work = async (run: Run): Promise<void> => {
      const found = await this.#planner.solve(run, state, seconds);
      if (found === 'unsolvable') live.say(this.#planner.lost, 'warning');
      else if (found === 'gave-up') {
        this.#seconds *= MORE_TIME;
        live.say(
          `The solver gave up (${seconds} s allowed). Ask again to give it more time: ${this.#seconds} s.`,
          'warning',
        );
      } else {
        this.learn(state, found);
        if (this.#planner.shorten) this.#rough = this.#plans[0];
        if (!isHint) await this.#shorten(run, found, false);
        answer();
      }
    };
    live.tasks.start(work, { label: 'Looking for a solution', seconds });
  }

  async #shorten(run: Run, route: Route<Move>, keepsHint: boolean): Promise<void> {
    const { state } = this.#live.session;
    const moves = await this.#planner.shorten?.(run, state, route.moves, keepsHint);
    if (!moves) return;
    this.#plans = this.#plans.filter((plan) => plan !== this.#rough);
    this.learn(state, { ...route, moves });
  }

  bindings(hint: (route: Route<Move>) => void): Binding[] {
    const { isPlaying, tasks } = this.#live;
    const enabled = isPlaying && !tasks.search;
    return [
      bind('hint', 'hint', () => this.ask(hint), { primary: isPlaying, enabled }),
      bind('show-me', 'show me', () => this.ask(({ moves }) => this.#live.show(moves), false), { enabled }),
    ];
  }
}
