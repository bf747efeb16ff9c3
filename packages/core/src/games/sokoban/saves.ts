import * as v from 'valibot';
import type { SavedFields } from '../../definition.ts';
import { whole } from '../../progress/fields.ts';
import type { Outcome } from '../../progress/format.ts';
import { fingerprint, slotName } from '../../progress/slot-name.ts';
import { levelRows, type SokobanLevel } from './level.ts';

export interface SokobanOutcome extends Outcome {
  readonly pushes?: number;
}

export const saves: SavedFields = { results: { pushes: v.optional(whole) } };

/** A level is known by its cells alone, wherever on the page they stood. */
export function levelSlotName(level: SokobanLevel): string {
  const rows = levelRows(level);
  const margin = Math.min(...rows.filter(Boolean).map((row) => row.length - row.trimStart().length));
  const cells = rows.map((row) => row.slice(margin)).join('|');
  return slotName('sokoban', fingerprint(cells.replace(/^\|+|\|+$/g, '')));
}
