import { FLOOR, WALL } from '../../../grid.ts';
import type { Rng } from '../../../rng.ts';
import type { SokobanLevel } from '../level.ts';
import { climb } from './climb.ts';
import { chooseStyle, firstRoom, pick, type Style, withAnotherGoal, withTwin } from './design.ts';
import { explore, find, type Work } from './explore.ts';
import { createPositions, NONE, type Positions, PUSHES } from './positions.ts';
import type { Rating } from './rate.ts';
import { type Recipe, stagesOf } from './recipe.ts';
import { cellsOf, paint, type Room, type Setup, toLevel } from './room.ts';
import { bestSolution } from './solution.ts';

export interface GeneratedLevel {
  readonly level: SokobanLevel;
  /** LURD with the least pushes, and the least moves for those pushes. */
  readonly solution: string;
  readonly pushes: number;
}

/** A symmetric room keeps this many spare cells, rather than lose its symmetry. */
const ORNAMENT = 4;

/** Walls up all floor that the level can do without and still be solved in `pushes`. */
function* tighten(positions: Positions, style: Style, setup: Setup, pushes: number): Work<Setup> {
  const { boxes, player } = setup;
  let { room } = setup;
  const isBare = (cell: number): boolean => room.cells[cell] === FLOOR && cell !== player && !boxes.includes(cell);
  for (const cell of cellsOf(room, FLOOR)) {
    const cells = withTwin(style, cell);
    if (!cells.every(isBare)) continue;
    const tighter = paint(room, cells, WALL);
    if (!(yield* explore(positions, tighter))) continue;
    const at = find(positions, boxes, player);
    if (at !== NONE && positions.words[at + PUSHES] === pushes) room = tighter;
  }
  return { room, boxes, player };
}

/** Starts with two boxes and adds one at a time: rooms with few boxes are far cheaper to rate. */
function* grow(recipe: Recipe, style: Style, rng: Rng): Work<Rating | null> {
  let best: Rating | null = null;
  for (const stage of stagesOf(recipe)) {
    const room: Room | undefined = best?.room;
    const sketch = (): Room => (room ? withAnotherGoal(room, style, rng) : firstRoom(style, stage.boxes, rng));
    best = yield* climb(stage, sketch, style, rng);
    if (!best) break;
  }
  return best;
}

export function* evolve(recipe: Recipe, rng: Rng): Work<GeneratedLevel> {
  for (;;) {
    const style = chooseStyle(rng);
    const best = yield* grow(recipe, style, rng);
    if (!best) continue;
    const { room, boxes, reach, pushes } = best;
    const bare = reach.filter((cell) => room.cells[cell] === FLOOR);
    const player = pick(bare.length > 0 ? bare : reach, rng);
    // A new wall can cut the player's reach in two, and so make more positions.
    const positions = createPositions(2 * recipe.capacity);
    let setup = yield* tighten(positions, style, { room, boxes, player }, pushes);
    if (style.symmetry !== 'none') {
      const lopsided = yield* tighten(positions, { ...style, symmetry: 'none' }, setup, pushes);
      if (cellsOf(setup.room).length - cellsOf(lopsided.room).length > ORNAMENT) setup = lopsided;
    }
    yield* explore(positions, setup.room);
    const solution = yield* bestSolution(positions, find(positions, boxes, player), player);
    return { level: toLevel(setup), solution, pushes };
  }
}
