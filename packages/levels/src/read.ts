import { readLegendMaze } from './formats/legend-maze.ts';
import { readMaze } from './formats/maze.ts';
import { readMovingAi } from './formats/moving-ai.ts';
import { readNumeric } from './formats/numeric.ts';
import { findCharacters, whyUnread } from './formats/other-characters.ts';
import { redraw } from './formats/redraw.ts';
import { readSlc } from './formats/slc.ts';
import { readSokobanText } from './formats/sokoban-text.ts';
import { stringsOf } from './formats/strings.ts';
import { type Legend, type ReadOptions, sokobanAlphabet } from './legend.ts';
import type { LevelFile } from './level-file.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { Abort, error, isError, refused, warning } from './problem.ts';
import { openSource, type Source } from './source.ts';

const NO_PLAYER = 'if the numbers mean something else in this file, say what with convert --legend NAME=NUMBER,...';

function whyNothing(text: string): string {
  if (text.trim() === '') return 'the file is empty';
  if (text.includes('\0')) return 'this is not text, or it is UTF-16 without a byte order mark';
  return 'no Sokoban level and no maze found: a level is three or more rows of # @ $ . and a maze is rows of * and .';
}

function isPlayable(file: LevelFile | null): boolean {
  return file?.levels.some(({ problems }) => !problems.some(isError)) ?? false;
}

function countPlayers(file: LevelFile | null): number {
  return file?.levels[0]?.rows.join('').replace(/[^@+]+/g, '').length ?? 0;
}

/** The first reading that gives something to play, or else the first that gives anything. */
function firstOf(readers: readonly (() => LevelFile | null)[]): LevelFile | null {
  let best: LevelFile | null = null;
  for (const read of readers) {
    const file = read();
    if (isPlayable(file)) return file;
    best ??= file;
  }
  return best;
}

/** Where nothing can be played, the characters may be why. */
function explain(file: LevelFile | null, sources: readonly Source[], legend: Legend): LevelFile | null {
  for (const source of sources) {
    const found = findCharacters(source);
    if (found.size === 0) continue;
    const characters = [...found.keys()];
    const problem = whyUnread(source, found, sokobanAlphabet(legend));
    const isNumeric = file?.kind === 'sokoban' && /^\d/.test(characters[0]);
    if (!isNumeric) return problem ? { ...refused(problem), characters } : file;
    if (problem) return { ...file, characters };
    return countPlayers(file) === 1 ? file : { ...file, characters, problems: [...file.problems, warning(NO_PLAYER)] };
  }
  return file;
}

function readBoards(whole: Source, legend: Legend): LevelFile | null {
  const names = Object.values(legend);
  const hasLegend = names.length > 0;
  const alphabet = sokobanAlphabet(legend);
  const sources = [stringsOf(whole) ?? [], whole].flat();
  const sokoban = firstOf(
    sources.flatMap((source) => [
      () => readSokobanText(hasLegend ? redraw(source, alphabet) : source),
      () => readNumeric(source, alphabet, hasLegend),
    ]),
  );
  if (isPlayable(sokoban)) return sokoban;
  if (hasLegend && countPlayers(sokoban) === 0 && names.every((name) => name === 'wall' || name === 'floor')) {
    const maze = firstOf(sources.map((source) => () => readLegendMaze(source, legend)));
    if (maze) return maze;
  }
  const file = sokoban ?? firstOf(sources.map((source) => () => readMaze(source)));
  return isPlayable(file) ? file : explain(file, sources, legend);
}

/** Reads text in any of the formats; the content decides which. What is wrong comes back as problems. */
export function readLevels(text: string, options?: ReadOptions): LevelFile {
  if (text.length > MAX_FILE_BYTES) return refused(error(TOO_LARGE));
  const source = openSource(text);
  try {
    const file = readSlc(source) ?? readMovingAi(source) ?? readBoards(source, options?.legend ?? {});
    return file ?? refused(error(whyNothing(source.text)));
  } catch (thrown) {
    if (thrown instanceof Abort) return refused(thrown.problem);
    throw thrown;
  }
}
