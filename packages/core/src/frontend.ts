// What the terminal and the browser share beyond the public exports. It changes with them, and is no promise to others.
export type { GameId } from './game.ts';
export { type FoundFrame, readFrames } from './games/fifteen/board-file.ts';
export { renumberTile, swapGoal } from './games/fifteen/gap-first.ts';
export { whyUnsolvable } from './games/fifteen/parity.ts';
export { parseSize, parseStart, whyBadSize } from './games/fifteen/parse.ts';
export type { FifteenAnswer } from './games/fifteen/solver/answer.ts';
export { MIN_REGION } from './games/race/maze.ts';
export { DEFAULT_JUMP_CHANCE } from './games/race/state.ts';
export { RIVAL_NAMES, type RivalName } from './games/race/strategy.ts';
export { estimateDifficulty } from './games/sokoban/analysis/difficulty.ts';
export {
  describeFindings,
  describeReport,
  type SolutionFindings,
  studySolution,
} from './games/sokoban/analysis/report.ts';
export { LEVEL_STYLES, type LevelStyle } from './games/sokoban/generator/style-names.ts';
export { canonicalForm } from './games/sokoban/symmetry.ts';
export { FLOOR, GOAL, MAX_SIDE, OUTSIDE, rowAndColumn, toRows, WALL } from './grid.ts';
export { createJobs, type Jobs, type Spawn } from './jobs/client.ts';
export { CATALOGUE } from './play/catalogue.ts';
export type { Command } from './play/commands.ts';
export { openPlay } from './play/open.ts';
export { DIFFICULTIES, type Difficulty, MAX_STARTS, type Opening } from './play/opening.ts';
export type { Play, Request } from './play/play.ts';
export { sceneText } from './play/scene-text.ts';
export { placeInWords } from './play/summary.ts';
export { type Control, type Mark, type Review, SHADE, type View } from './play/view.ts';
export { DOCUMENT_LIMIT } from './progress/format.ts';
export { type LevelStanding, openProgress, type Progress } from './progress/progress.ts';
export type { Settings } from './progress/settings.ts';
export type { Store } from './progress/store.ts';
export { fail, ok } from './result.ts';
export { readShare, shareMaze, shareSokoban, writeShare } from './session/share.ts';
export { capitalised, count, quote } from './words.ts';
