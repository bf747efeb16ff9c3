// What the terminal and the browser share beyond the public exports. It changes with them, and is no promise to others.
export { CELL_NAMES, type CellName, usualName } from './legend.ts';
export { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
export { difficultyOf, isLevelFileName, type Listing, listLevels, solvedOf, WHOLE_LIST } from './listing.ts';
export { findMoves } from './moves.ts';
export { printable } from './plain-text.ts';
export { describeProblem } from './problem.ts';
export { searchLevels } from './search.ts';
export { currentSet, type ShippedSet, shippedSets } from './shipped/sets.ts';
export { withSolutions } from './solutions.ts';
