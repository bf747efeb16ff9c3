import * as v from 'valibot';
import { MAX_FRAME_SIDE, MIN_FRAME_SIDE } from '../games/fifteen/frame.ts';
import { DEFAULT_JUMP_CHANCE } from '../games/race/state.ts';
import { RIVAL_NAMES } from '../games/race/strategy.ts';
import { DIFFICULTIES } from '../play/opening.ts';

const side = v.pipe(v.number(), v.integer(), v.minValue(MIN_FRAME_SIDE), v.maxValue(MAX_FRAME_SIDE));

/** Only what the player has changed is stored. */
export const settingsSchema = v.partial(
  v.object({
    /** Each frontend has its own themes, and shows `default` in place of one that it doesn't know. */
    theme: v.string(),
    scheme: v.picklist(['system', 'light', 'dark']),
    rows: side,
    columns: side,
    shuffle: v.picklist(['classic', 'uniform']),
    rival: v.picklist([...RIVAL_NAMES, 'human']),
    jumpChance: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    difficulty: v.picklist(DIFFICULTIES),
    deadlockWarning: v.boolean(),
    deadSquares: v.boolean(),
    meter: v.boolean(),
    territory: v.boolean(),
  }),
);

export type Settings = Readonly<Required<v.InferOutput<typeof settingsSchema>>>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'default',
  scheme: 'system',
  rows: 4,
  columns: 4,
  shuffle: 'classic',
  rival: 'master',
  jumpChance: DEFAULT_JUMP_CHANCE,
  difficulty: 'medium',
  deadlockWarning: true,
  deadSquares: false,
  meter: true,
  territory: false,
};
