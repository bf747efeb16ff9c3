import { FLOOR, WALL } from '../../../grid.ts';
import type { Rng } from '../../../rng.ts';
import type { SokobanLevel } from '../level.ts';
import { chooseStyle, firstRoom, pick, reshape, type Style, withTwin } from './design.ts';
import { explore, find, type Work } from './explore.ts';
import { createPositions, NONE, type Positions, PUSHES, WORDS } from './positions.ts';
import { type Rating, rate } from './rate.ts';
import { cellsOf, paint, type Setup, toLevel } from './room.ts';
import { bestSolution } from './solution.ts';

export interface Recipe {
  readonly boxes: number;
  readonly minPushes: number;
  readonly maxPushes: number;
  /** The budget of one climb, in positions. */
  readonly work: number;
  /** A room with more solvable positions than this is passed over. */
  readonly capacity: number;
}

export interface GeneratedLevel {
  readonly level: SokobanLevel;
  /** LURD with the least pushes, and the least moves for those pushes. */
  readonly solution: string;
  readonly pushes: number;
}

/** Reshaping and rating a room takes about as long as exploring this many positions. */
const ROOM_WORK = 400;
/** The share of its score that the climb may give up in one step at first. It falls to nothing. */
const SLACK = 0.2;

/** Threshold accepting (Dueck and Scheuer): like annealing, but in arithmetic that every engine does alike. */
function* climb(positions: Positions, style: Style, recipe: Recipe, rng: Rng): Work<Rating | null> {
  let current: Rating | null = null;
  let best: Rating | null = null;
  for (let spent = 0; spent < recipe.work; spent += ROOM_WORK + positions.end / WORDS) {
    const room = current ? reshape(current.room, style, rng) : firstRoom(style, recipe.boxes, rng);
    yield ROOM_WORK;
    if (!(yield* explore(positions, room))) continue;
    const rating = rate(positions, room, recipe.maxPushes);
    const slack = SLACK * (1 - spent / recipe.work) * rng.fraction();
    if (!current || rating.score >= current.score * (1 - slack)) current = rating;
    if (rating.idle === 0 && rating.pushes >= recipe.minPushes && rating.score > (best?.score ?? 0)) best = rating;
  }
  return best;
}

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

export function* evolve(recipe: Recipe, rng: Rng): Work<GeneratedLevel> {
  const positions = createPositions(recipe.capacity);
  for (;;) {
    const style = chooseStyle(rng);
    const best = yield* climb(positions, style, recipe, rng);
    if (!best) continue;
    const { room, boxes, reach, pushes } = best;
    const bare = reach.filter((cell) => room.cells[cell] === FLOOR);
    const player = pick(bare.length > 0 ? bare : reach, rng);
    const setup = yield* tighten(positions, style, { room, boxes, player }, pushes);
    yield* explore(positions, setup.room);
    const solution = yield* bestSolution(positions, find(positions, boxes, player), player);
    return { level: toLevel(setup), solution, pushes };
  }
}
