import type { SokobanLevel } from '../level.ts';
import { type SokobanOptions, solveSokoban } from '../solver/index.ts';
import { type SokobanReport, studySolution } from './report.ts';

export type { SokobanReport };

/** An author's report on a level. The options and their defaults are those of `solveSokoban`. */
export async function analyseSokoban(level: SokobanLevel, options: SokobanOptions = {}): Promise<SokobanReport> {
  const answer = await solveSokoban(level, options);
  return answer.status === 'solved' ? { ...answer, ...studySolution(level, answer.solution) } : answer;
}
