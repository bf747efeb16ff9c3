import * as v from 'valibot';

export const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const share = v.pipe(v.number(), v.finite());

/** Other people's text, made safe to print. */
const label = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')),
);

/** The shape of a `GameRecord` that comes from outside. `readRecord` checks what it says. */
export const recordSchema = v.object({
  game: v.picklist(['fifteen', 'race', 'sokoban']),
  start: v.string(),
  moves: v.string(),
  at: whole,
  title: v.optional(label),
  rival: v.optional(label),
  hinted: v.optional(v.boolean()),
  custom: v.optional(v.boolean()),
  scored: v.optional(v.boolean()),
  legs: v.optional(v.array(v.object({ result: share, player: share, rival: share }))),
  elapsed: v.optional(whole),
  playedAt: v.optional(whole),
});
