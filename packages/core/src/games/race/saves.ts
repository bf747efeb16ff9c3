import * as v from 'valibot';
import type { SavedFields } from '../../definition.ts';
import type { Notes } from '../../session/timeline.ts';

const share = v.pipe(v.number(), v.finite());
const legSchema = v.object({ result: share, player: share, rival: share });

/** A finished race of a match: M's result from 0 to 1, and the win chance that each side gave away. */
export type Leg = v.InferOutput<typeof legSchema>;

export interface RaceNotes extends Notes {
  /** The earlier races of its match. */
  legs?: Leg[];
}

export const saves: SavedFields = {
  notes: { legs: v.optional(v.array(legSchema)) },
  // The number of stones is a sixth number before the maze.
  versionOf: (start) => (start.split('|', 1)[0].split(' ').length > 5 ? 2 : 1),
};

export function earlierLegs({ legs = [] }: RaceNotes): Leg[] {
  return legs;
}
