import { type Action, destination } from '../../games/race/maze.ts';
import type { RaceInput, RaceMove, RaceState } from '../../games/race/state.ts';
import { ask } from '../../games/race/strategy.ts';
import { rowAndColumn } from '../../grid.ts';
import { ARROWS, type Binding, bind, bindDirections, legend, WASD } from '../bindings.ts';
import type { Table } from '../table.ts';
import type { Minds } from './minds.ts';

export type RacingTable = Table<RaceState, RaceInput, RaceMove>;

/** Gathers both runners' choices into rounds. Of two people, the first to choose waits, and the choice stays hidden. */
export class Steering {
  readonly #table: RacingTable;
  readonly #minds: Minds;
  #chosen: Partial<RaceInput> = {};

  constructor(table: RacingTable, minds: Minds) {
    this.#table = table;
    this.#minds = minds;
    table.session.subscribe(() => {
      this.#chosen = {};
    });
  }

  bindings(): Binding[] {
    const isShared = this.#minds.rival === null;
    const player = [
      legend('Arrows', isShared ? 'move M' : 'move'),
      ...bindDirections(
        (direction) => this.#choose('player', direction),
        (direction) => [ARROWS[direction]],
      ),
      bind('stay', isShared ? 'M stays' : 'stay', () => this.#choose('player', 'stay'), { primary: true }),
    ];
    if (!isShared) return player;
    return [
      ...player,
      legend('WASD', 'move L'),
      ...bindDirections(
        (direction) => this.#choose('rival', direction),
        (direction) => [WASD[direction]],
        'rival-',
      ),
      bind('rival-stay', 'L stays', () => this.#choose('rival', 'stay'), { primary: true }),
    ];
  }

  /** M steps towards a cell, along the longer way first, or stays if it is its own. */
  point(cell: number): void {
    const { maze, player } = this.#table.session.state;
    const [[row, column], [toRow, toColumn]] = [rowAndColumn(maze, player), rowAndColumn(maze, cell)];
    const ways: { action: Action; length: number }[] = [
      { action: toRow < row ? 'up' : 'down', length: Math.abs(toRow - row) },
      { action: toColumn < column ? 'left' : 'right', length: Math.abs(toColumn - column) },
    ];
    const way = ways
      .sort((a, b) => b.length - a.length)
      .find(({ action, length }) => length > 0 && destination(maze, player, action) >= 0);
    if (way || cell === player) this.#choose('player', way?.action ?? 'stay');
  }

  #choose(side: keyof RaceInput, action: Action): void {
    const { session } = this.#table;
    const { state } = session;
    if (destination(state.maze, state[side], action) < 0) return;
    this.#chosen = { ...this.#chosen, [side]: action };
    const { player, rival = this.#minds.rival ? ask(this.#minds.rival, state) : undefined } = this.#chosen;
    if (player && rival) session.play({ player, rival });
    else this.#table.say(player ? 'M has chosen. Waiting for L.' : 'L has chosen. Waiting for M.');
  }
}
