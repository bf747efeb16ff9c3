import * as v from 'valibot';
import type { SavedFields } from '../../definition.ts';
import type { Outcome } from '../../progress/format.ts';

export interface FifteenOutcome extends Outcome {
  /** The shuffle, written as in a saved game. Results of format version 1 have none. */
  readonly start?: string;
}

export const saves: SavedFields = { results: { start: v.optional(v.string()) } };
