import { fail, ok, type Result } from '../../../result.ts';
import { createRng } from '../../../rng.ts';
import { runSearch, type Search, type SearchOptions } from '../../../search.ts';
import { evolve, type GeneratedLevel } from './evolve.ts';
import { type SokobanRequest, toRecipe } from './recipe.ts';

export type { GeneratedLevel, SokobanRequest };

function* generate(request: SokobanRequest): Search<number, Result<GeneratedLevel>> {
  const recipe = toRecipe(request);
  if (!recipe.ok) return recipe;
  const work = evolve(recipe.value, createRng(request.seed, 'sokoban level'));
  // The work after the climb isn't known beforehand, so the last tenth fills ever more slowly.
  for (let spent = 0; ; ) {
    const step = work.next();
    if (step.done) return ok(step.value);
    spent += step.value;
    const climbs = spent / recipe.value.work;
    if (yield climbs < 1 ? 0.9 * climbs : 1 - 0.1 / climbs) return fail('stopped before the level was ready');
  }
}

/** A new solvable level. The same request gives the same level on any machine. Progress is the share done. */
export function generateSokoban(
  request: SokobanRequest,
  options: SearchOptions<number> = {},
): Promise<Result<GeneratedLevel>> {
  return runSearch(generate(request), options);
}
