export type { Analyst, Mistake, RaceReview } from './analyst.ts';
export { createAnalyst } from './master.ts';
export { prepareRace, type RaceTable } from './prepare.ts';
export { reviewRace } from './review.ts';
export { createRival } from './rivals.ts';
export { createTerritory } from './territory.ts';
