export { mazeFile, sokobanFile } from './build.ts';
export type { Format, LevelFile, MazeEntry, Problem, SavedMoves, SokobanEntry } from './level-file.ts';
export { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
export { readMoves } from './moves.ts';
export { printable } from './plain-text.ts';
export { describeProblem } from './problem.ts';
export { readLevels } from './read.ts';
export { searchLevels } from './search.ts';
export { writeLevels } from './write.ts';
