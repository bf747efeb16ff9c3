import { solveFifteen } from '../games/fifteen/solver/index.ts';
import { prepareRace } from '../games/race/solver/index.ts';
import { generateSokoban } from '../games/sokoban/generator/index.ts';
import { solveSokoban } from '../games/sokoban/solver/index.ts';

/** What a worker can do. Each takes plain data and search options. */
export const JOBS = { solveFifteen, solveSokoban, prepareRace, generateSokoban };
