import { type BoxRoutes, boxRoutes } from '../../games/sokoban/box-routes.ts';
import type { SokobanMove, SokobanState } from '../../games/sokoban/rules.ts';
import { walkTo } from '../../games/sokoban/walk.ts';
import { type Direction, GOAL, neighbour, OUTSIDE, WALL } from '../../grid.ts';
import { count } from '../../words.ts';
import { type Binding, bind, bindDirections, legend } from '../bindings.ts';
import { placeInWords } from '../summary.ts';
import type { Table } from '../table.ts';
import { type Mark, SHADE } from '../view.ts';

const TERRAIN_NAMES: Readonly<Record<string, string>> = { [WALL]: 'Wall', [GOAL]: 'Goal', [OUTSIDE]: 'Outside' };

/** Playing by pointing at cells, with a mouse, a finger or the keyboard cursor. */
export class Pointer {
  readonly #table: Table<SokobanState, Direction, SokobanMove>;
  #picked: { box: number; routes: BoxRoutes } | null = null;
  cursor: number | null = null;
  /** Where the picked box can go. */
  shades: Uint8Array | null = null;

  constructor(table: Table<SokobanState, Direction, SokobanMove>) {
    this.#table = table;
    table.session.subscribe(() => {
      this.#drop();
      if (!table.isPlaying) this.cursor = null;
    });
  }

  get marks(): Mark[] {
    const marks: Mark[] = this.#picked ? [{ kind: 'picked', cell: this.#picked.box }] : [];
    return this.cursor === null ? marks : [...marks, { kind: 'cursor', cell: this.cursor }];
  }

  /** A box is picked or put down; any other cell is where the picked box, or else the player, is to go. */
  point(cell: number): void {
    const table = this.#table;
    const { state } = table.session;
    const picked = this.#picked;
    this.#drop();
    table.message = null;
    if (cell === picked?.box) return;
    if (state.boxes.includes(cell)) {
      this.#pick(cell);
      return;
    }
    const steps = picked ? picked.routes.stepsTo(cell) : walkTo(state, cell);
    if (steps) table.session.playAll(steps);
    else table.say(picked ? "The box can't be pushed there." : "You can't walk there.");
  }

  /** These come before the game's own, whose direction keys the cursor takes over. */
  bindings(): Binding[] {
    const { cursor } = this;
    const stop = (): void => {
      if (!this.#picked) this.cursor = null;
      this.#drop();
      this.#table.message = null;
    };
    const cancel = bind('cancel', this.#picked ? 'put the box down' : 'close the cursor', stop, { primary: true });
    if (cursor === null) return this.#picked ? [cancel] : [];
    return [
      legend('Arrows', 'move the cursor'),
      ...bindDirections((direction) => this.#moveCursor(cursor, direction)),
      bind('pick', this.#picked ? 'push it here' : 'walk or pick a box', () => this.point(cursor), { primary: true }),
      cancel,
    ];
  }

  toggleCursor(): void {
    this.#drop();
    this.cursor = this.cursor === null ? this.#table.session.state.player : null;
  }

  #moveCursor(from: number, direction: Direction): void {
    const { grid, boxes, player } = this.#table.session.state;
    const cell = neighbour(grid, from, direction);
    if (cell < 0) return;
    this.cursor = cell;
    const piece = cell === player ? ', you' : boxes.includes(cell) ? ', box' : '';
    const target = this.shades?.[cell] ? ', the box can go here' : '';
    this.#table.message = null;
    this.#table.event = `${TERRAIN_NAMES[grid.cells[cell]] ?? 'Floor'}${piece}${target}: ${placeInWords(grid, cell)}.`;
  }

  #pick(box: number): void {
    const { state } = this.#table.session;
    const routes = boxRoutes(state, box);
    if (routes.targets.length === 0) {
      this.#table.say("This box can't be pushed from where you are.");
      return;
    }
    this.#picked = { box, routes };
    this.shades = new Uint8Array(state.grid.cells.length);
    for (const cell of routes.targets) this.shades[cell] = SHADE.reachable;
    this.#table.say(`This box can go to ${count(routes.targets.length, 'marked cell')}. Choose one.`);
  }

  #drop(): void {
    this.#picked = this.shades = null;
  }
}
