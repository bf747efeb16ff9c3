import {
  GAME_IDS,
  GAMES,
  type GameId,
  gameOfFile,
  looksExported,
  readShare,
  writeShare,
} from '@gridwise/core/frontend';
import { type LevelFile, readLevels } from '@gridwise/levels';
import { describeProblem, MAX_FILE_BYTES, TOO_LARGE } from '@gridwise/levels/frontend';
import { loadedProgress } from '../app/progress.ts';
import { remark } from '../app/Remark.tsx';
import { address, go, type Params, replayAddress } from '../app/route.ts';
import { addressOf, linkTo } from '../play/address.ts';
import { pickPicture, takesPicture } from './picture.ts';
import { shelve } from './shelf.ts';

const MAX_LINES = 8;
const PASTED = 'Pasted text';

/** A save, a share code or a link. This only chooses whose complaint to show where neither reader takes a text. */
const LIKE_A_GAME = /^\s*(\{\s*"|\W*g\d+-|\S+\/replay\/)/;

function errorsOf(name: string, file: LevelFile): string {
  const problems = [...file.problems, ...file.levels.slice(0, MAX_LINES).flatMap((entry) => entry.problems)];
  const errors = problems.filter((problem) => problem.severity === 'error').slice(0, MAX_LINES);
  return errors.map((problem) => describeProblem(name, problem)).join('\n');
}

async function play(game: GameId | undefined, boards?: Params): Promise<null> {
  if (game) go(linkTo({ game }, (await loadedProgress).settings, boards));
  return null;
}

async function openExport(text: string, name: string): Promise<string | null> {
  const imported = await (await import('./transfer.ts')).importAll(text);
  if (!imported.ok) return `${name}: ${imported.error}`;
  go(address(''));
  remark(imported.value);
  return null;
}

/** Says whether the text is the start of a game that has no level files, such as a Fifteen board. */
async function openAsOptions(text: string): Promise<boolean> {
  for (const game of GAME_IDS) {
    const read = await GAMES[game].optionsOfFile?.(text);
    if (!read?.ok) continue;
    go(addressOf({ game, options: read.value.options }));
    if (read.value.remark) remark(read.value.remark);
    return true;
  }
  return false;
}

/** Opens the game that the text is for. It returns what is wrong with the text, or null. */
export async function openText(text: string, name: string = PASTED): Promise<string | null> {
  if (looksExported(text)) return openExport(text, name);
  const record = readShare(text);
  if (record.ok) {
    go(replayAddress(writeShare(record.value)));
    return null;
  }
  const file = readLevels(text);
  if (file.kind === null || !file.levels.some((entry) => ('level' in entry ? entry.level : entry.maze))) {
    if (await openAsOptions(text)) return null;
    if (file.characters) {
      const onConverted = (converted: string): void => void openText(converted, name);
      (await import('./LegendDialog.tsx')).askForLegend({ name, text, characters: file.characters, onConverted });
      return null;
    }
    return LIKE_A_GAME.test(text) ? `${name}: ${record.error}` : errorsOf(name, file);
  }
  const shown = name === PASTED ? (file.title ?? file.levels[0].title ?? name) : name;
  const [problem] = [...file.problems, ...(file.levels.length === 1 ? file.levels[0].problems : [])];
  if (problem) remark(describeProblem(name, problem));
  return play(gameOfFile(file.kind), { file: await shelve(shown, text, file) });
}

/** Like `openText`. A picture opens Fifteen, with its tiles cut from it. */
export async function openFile(file: File): Promise<string | null> {
  if (file.type.startsWith('image/') && (await pickPicture(file)) === null) return play(GAME_IDS.find(takesPicture));
  // An export may be larger than a level file.
  if (/^\W*gridwise\W+\d+,\s*"settings"/.test(await file.slice(0, 100).text()) && file.size > MAX_FILE_BYTES) {
    return openExport(await file.text(), file.name);
  }
  if (file.size > MAX_FILE_BYTES) return `${file.name}: ${TOO_LARGE}`;
  const [{ decodeText }, bytes] = await Promise.all([import('@gridwise/levels/bytes'), file.arrayBuffer()]);
  return openText(decodeText(new Uint8Array(bytes)), file.name);
}
