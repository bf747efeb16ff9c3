export type { Analyst, Mistake, RaceReview } from './analyst.ts';
export { createAnalyst } from './master.ts';
export { createNavigator, type Navigator } from './navigator.ts';
export { prepareRace } from './prepare.ts';
export { reviewRace } from './review.ts';
export { createRival } from './rivals.ts';
export type { RaceTable } from './table.ts';
export { createTerritory } from './territory.ts';
export { playTournament, type Standing as TournamentResult, type Terms as TournamentTerms } from './tournament.ts';
