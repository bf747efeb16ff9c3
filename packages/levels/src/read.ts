import { readMaze } from './formats/maze.ts';
import { readMovingAi } from './formats/moving-ai.ts';
import { readNumeric } from './formats/numeric.ts';
import { readSlc } from './formats/slc.ts';
import { readSokobanText } from './formats/sokoban-text.ts';
import type { LevelFile } from './level-file.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { Abort, error, refused } from './problem.ts';
import { openSource } from './source.ts';

function whyNothing(text: string): string {
  if (text.trim() === '') return 'the file is empty';
  if (text.includes('\0')) return 'this is not text, or it is UTF-16 without a byte order mark';
  return 'no Sokoban level and no maze found: a level is three or more rows of # @ $ . and a maze is rows of * and .';
}

/** Reads text in any of the formats; the content decides which. What is wrong comes back as problems. */
export function readLevels(text: string): LevelFile {
  if (text.length > MAX_FILE_BYTES) return refused(error(TOO_LARGE));
  const source = openSource(text);
  try {
    const file =
      readSlc(source) ?? readMovingAi(source) ?? readSokobanText(source) ?? readNumeric(source) ?? readMaze(source);
    return file ?? refused(error(whyNothing(source.text)));
  } catch (thrown) {
    if (thrown instanceof Abort) return refused(thrown.problem);
    throw thrown;
  }
}
