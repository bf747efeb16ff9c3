import { createRng } from '../rng.ts';

const SEEDS = 2 ** 32;

export function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** The seed of the game after this one, so that a seeded sitting repeats as a whole. */
export function nextSeed(seed: number): number {
  return createRng(seed, 'next').below(SEEDS);
}

/** Today in UTC, as `2026-12-25`, with the seed of that day's puzzles: 20261225. */
export function today(): { date: string; seed: number } {
  const date = new Date().toISOString().slice(0, 10);
  return { date, seed: Number(date.replaceAll('-', '')) };
}
