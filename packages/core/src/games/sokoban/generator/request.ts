import { fail, ok, type Result } from '../../../result.ts';
import type { Recipe } from './evolve.ts';

export interface SokobanRequest {
  readonly seed: number;
  /** From 1 to 10. The default is 2 for easy, 3 for medium and 5 for hard. */
  readonly boxes?: number;
  /** The default is medium. */
  readonly difficulty?: 'easy' | 'medium' | 'hard';
  /** From 1, the default, to 100: searches so many times as long, in rooms with more positions. */
  readonly effort?: number;
}

const MAX_BOXES = 10;
const MAX_EFFORT = 100;

/** Pushes and work are for each box. */
const DIFFICULTIES = {
  easy: { boxes: 2, minPushes: 3, maxPushes: 7, work: 100_000 },
  medium: { boxes: 3, minPushes: 4, maxPushes: 14, work: 300_000 },
  hard: { boxes: 5, minPushes: 6, maxPushes: 30, work: 1_200_000 },
};

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function toRecipe(request: SokobanRequest): Result<Recipe> {
  const { seed, difficulty = 'medium', effort = 1 } = request;
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) return fail('the difficulty must be easy, medium or hard');
  const each = DIFFICULTIES[difficulty];
  const { boxes = each.boxes } = request;
  if (!Number.isSafeInteger(seed)) return fail('the seed must be a whole number');
  if (!isWithin(boxes, 1, MAX_BOXES)) return fail(`the number of boxes must be from 1 to ${MAX_BOXES}`);
  if (!isWithin(effort, 1, MAX_EFFORT)) return fail(`the effort must be a whole number from 1 to ${MAX_EFFORT}`);
  const work = each.work * boxes * effort;
  return ok({
    boxes,
    minPushes: each.minPushes * boxes,
    maxPushes: each.maxPushes * boxes,
    work,
    capacity: Math.floor(work / 200),
  });
}
