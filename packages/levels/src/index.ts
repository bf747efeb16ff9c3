export { mazeFile, sokobanFile } from './build.ts';
export { type Legend, parseLegend, type ReadOptions } from './legend.ts';
export type { Format, LevelFile, MazeEntry, Problem, SavedMoves, SokobanEntry } from './level-file.ts';
export { readMoves } from './moves.ts';
export { readLevels } from './read.ts';
export { writeLevels } from './write.ts';
