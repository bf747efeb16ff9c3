import type { Rng } from '../../../rng.ts';
import { reshape, type Style } from './design.ts';
import { explore, type Work } from './explore.ts';
import { createPositions, WORDS } from './positions.ts';
import { type Rating, rate } from './rate.ts';
import type { Recipe } from './recipe.ts';
import type { Room } from './room.ts';

/** Reshaping and rating a room takes about as long as exploring this many positions. */
const ROOM_WORK = 400;
/** The share of the work that goes into choosing a sketch to start from. */
const SKETCHING = 0.15;
/** The share of its score that the climb may give up in one step at first. It falls to nothing. */
const SLACK = 0.25;

/**
 * The best room that meets the recipe, if any is found. This is threshold accepting: like annealing, but in arithmetic
 * that every engine does alike.
 */
export function* climb(recipe: Recipe, sketch: () => Room, style: Style, rng: Rng): Work<Rating | null> {
  const positions = createPositions(recipe.capacity);
  let current: Rating | null = null;
  let best: Rating | null = null;
  for (let spent = 0; spent < recipe.work; spent += ROOM_WORK + positions.end / WORDS) {
    const parent: Rating | null = spent < SKETCHING * recipe.work ? null : current;
    const room: Room = parent ? reshape(parent.room, style, rng) : sketch();
    yield ROOM_WORK;
    if (!(yield* explore(positions, room))) continue;
    const rating = rate(positions, room, recipe.maxPushes);
    const slack = parent ? SLACK * (1 - spent / recipe.work) * rng.fraction() : 0;
    if (!current || rating.score >= current.score * (1 - slack)) current = rating;
    if (rating.idle <= recipe.maxIdle && rating.pushes >= recipe.minPushes && rating.score > (best?.score ?? 0))
      best = rating;
  }
  return best;
}
