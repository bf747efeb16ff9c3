import { fail, ok, type Result } from '../../../result.ts';

export interface SokobanRequest {
  readonly seed: number;
  /** From 1 to 10. The default is 2 for easy, 3 for medium and 5 for hard. */
  readonly boxes?: number;
  /** The default is medium. */
  readonly difficulty?: 'easy' | 'medium' | 'hard';
  /** From 1, the default, to 100: searches so many times as long, in rooms with more positions. */
  readonly effort?: number;
}

export interface Recipe {
  readonly boxes: number;
  readonly minPushes: number;
  readonly maxPushes: number;
  /** How many boxes the solution may leave untouched. */
  readonly maxIdle: number;
  /** The budget, in positions explored. */
  readonly work: number;
  /** A room with more solvable positions than this is passed over. */
  readonly capacity: number;
}

const MAX_BOXES = 10;
const MAX_EFFORT = 100;

/** The bounds on the pushes are a base and an amount for each box. The work is for each box. */
const DIFFICULTIES = {
  easy: { boxes: 2, least: [4, 2], most: [4, 5], work: 100_000 },
  medium: { boxes: 3, least: [9, 2], most: [12, 10], work: 200_000 },
  hard: { boxes: 5, least: [15, 4], most: [30, 25], work: 1_200_000 },
};

/** Past this many, another box fills a room more than it lengthens the solution. */
const CROWD = 5;
/** Times the cube of the boxes: with less work than this, no room has space for all of them to move. */
const CROWD_WORK = 6000;
/** A budget lasts for at least this many of the largest rooms. */
const ROOMS = 350;
const MIN_CAPACITY = 1500;
const MAX_CAPACITY = 500_000;

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function toRecipe(request: SokobanRequest): Result<Recipe> {
  const { seed, difficulty = 'medium', effort = 1 } = request;
  if (!Object.hasOwn(DIFFICULTIES, difficulty)) return fail('the difficulty must be easy, medium or hard');
  const { least, most, ...usual } = DIFFICULTIES[difficulty];
  const { boxes = usual.boxes } = request;
  if (!Number.isSafeInteger(seed)) return fail('the seed must be a whole number');
  if (!isWithin(boxes, 1, MAX_BOXES)) return fail(`the number of boxes must be from 1 to ${MAX_BOXES}`);
  if (!isWithin(effort, 1, MAX_EFFORT)) return fail(`the effort must be a whole number from 1 to ${MAX_EFFORT}`);
  const work = Math.max(usual.work * boxes, CROWD_WORK * cube(boxes)) * effort;
  const capacity = Math.min(MAX_CAPACITY, Math.max(MIN_CAPACITY, Math.floor(work / ROOMS)));
  return ok({
    boxes,
    minPushes: least[0] + least[1] * Math.min(boxes, CROWD),
    maxPushes: most[0] + most[1] * boxes,
    maxIdle: 0,
    work,
    capacity,
  });
}

function cube(value: number): number {
  return value * value * value;
}

/** A recipe for each number of boxes on the way. The early ones are small, which leaves room for more boxes. */
export function stagesOf(recipe: Recipe): Recipe[] {
  const counts = Array.from({ length: Math.max(1, recipe.boxes - 1) }, (_, back) => recipe.boxes - back).reverse();
  const whole = counts.reduce((sum, boxes) => sum + cube(boxes), 0);
  return counts.map((boxes) => {
    const share = boxes / recipe.boxes;
    return {
      boxes,
      minPushes: share === 1 ? recipe.minPushes : 1,
      maxPushes: recipe.maxPushes * share,
      maxIdle: recipe.boxes - boxes,
      work: (recipe.work * cube(boxes)) / whole,
      capacity: Math.max(MIN_CAPACITY, Math.floor(recipe.capacity * cube(share) * share)),
    };
  });
}
