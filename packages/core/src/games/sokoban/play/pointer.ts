import { type Direction, GOAL, neighbour, OUTSIDE, WALL } from '../../../grid.ts';
import { type Binding, bind, bindDirections, legend } from '../../../play/bindings.ts';
import type { LiveGame } from '../../../play/live-game.ts';
import { type Mark, SHADE } from '../../../play/view.ts';
import { count, placeInWords } from '../../../words.ts';
import { type BoxRoutes, boxRoutes } from '../box-routes.ts';
import type { SokobanMove, SokobanState } from '../rules.ts';
import { walkTo } from '../walk.ts';
import { offerTip } from './tips.ts';

const TERRAIN_NAMES: Readonly<Record<string, string>> = { [WALL]: 'Wall', [GOAL]: 'Goal', [OUTSIDE]: 'Outside' };

const PICK = { command: 'pick', keys: ['Enter', ' '], icon: 'check' };

/** Playing by pointing at cells, with a mouse, a finger or the keyboard cursor. */
export class Pointer {
  readonly #live: LiveGame<SokobanState, Direction, SokobanMove>;
  #picked: { box: number; routes: BoxRoutes } | null = null;
  cursor: number | null = null;
  /** Where the picked box can go. */
  shades: Uint8Array | null = null;

  constructor(live: LiveGame<SokobanState, Direction, SokobanMove>) {
    this.#live = live;
    live.session.subscribe(() => {
      this.#drop();
      offerTip(live);
      if (!live.isPlaying) this.cursor = null;
    });
  }

  get marks(): Mark[] {
    const marks: Mark[] = this.#picked ? [{ kind: 'picked', cell: this.#picked.box }] : [];
    return this.cursor === null ? marks : [...marks, { kind: 'cursor', cell: this.cursor }];
  }

  /** A box is picked or put down; any other cell is where the picked box, or else the player, is to go. */
  point(cell: number): void {
    const live = this.#live;
    const { state } = live.session;
    const picked = this.#picked;
    this.#drop();
    live.message = null;
    if (cell === picked?.box) return;
    if (state.boxes.includes(cell)) {
      this.#pick(cell);
      return;
    }
    const steps = picked ? picked.routes.stepsTo(cell) : walkTo(state, cell);
    if (steps) live.session.playAll(steps);
    else live.say(picked ? "The box can't be pushed there." : "You can't walk there.");
  }

  /** These come before the game's own, whose direction keys the cursor takes over. */
  bindings(): Binding[] {
    const { cursor } = this;
    const stop = (): void => {
      if (!this.#picked) this.cursor = null;
      this.#drop();
      this.#live.message = null;
    };
    const cancel = bind('cancel', this.#picked ? 'put the box down' : 'close the cursor', stop, { primary: true });
    if (cursor === null) return this.#picked ? [cancel] : [];
    return [
      legend('Arrows', 'move the cursor'),
      ...bindDirections((direction) => this.#moveCursor(cursor, direction)),
      bind(PICK, this.#picked ? 'push it here' : 'walk or pick a box', () => this.point(cursor), { primary: true }),
      cancel,
    ];
  }

  toggleCursor(): void {
    this.#drop();
    this.cursor = this.cursor === null ? this.#live.session.state.player : null;
  }

  #moveCursor(from: number, direction: Direction): void {
    const { grid, boxes, player } = this.#live.session.state;
    const cell = neighbour(grid, from, direction);
    if (cell < 0) return;
    this.cursor = cell;
    const piece = cell === player ? ', you' : boxes.includes(cell) ? ', box' : '';
    const target = this.shades?.[cell] ? ', the box can go here' : '';
    this.#live.message = null;
    this.#live.event = `${TERRAIN_NAMES[grid.cells[cell]] ?? 'Floor'}${piece}${target}: ${placeInWords(grid, cell)}.`;
  }

  #pick(box: number): void {
    const { state } = this.#live.session;
    const routes = boxRoutes(state, box);
    if (routes.targets.length === 0) {
      this.#live.say("This box can't be pushed from where you are.");
      return;
    }
    this.#picked = { box, routes };
    this.shades = new Uint8Array(state.grid.cells.length);
    for (const cell of routes.targets) this.shades[cell] = SHADE.reachable;
    this.#live.say(`This box can go to ${count(routes.targets.length, 'marked cell')}. Choose one.`);
  }

  #drop(): void {
    this.#picked = this.shades = null;
  }
}
