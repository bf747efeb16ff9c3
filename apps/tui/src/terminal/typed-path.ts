import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';

/** On Windows a backslash separates folders. Elsewhere it escapes the next character. */
const IS_WINDOWS = process.platform === 'win32';

/** Undoes what a shell would: `~`, and the quotes or backslashes that a terminal adds to a dropped file. */
export function expandPath(typed: string, isWindows: boolean = IS_WINDOWS): string {
  const quoted = /^(['"])(.*)\1$/.exec(typed)?.[2].replaceAll("'\\''", "'");
  const path = quoted ?? (isWindows ? typed : typed.replace(/\\([^\p{L}\d])/gu, '$1'));
  return path === '-' ? './-' : path.replace(/^~(?=$|[\\/])/, homedir);
}

/** A typed path as its folder, with the last separator, and the start of a name. */
export function splitPath(typed: string, isWindows: boolean = IS_WINDOWS): [folder: string, start: string] {
  const end = Math.max(...(isWindows ? ['/', '\\', ':'] : ['/']).map((separator) => typed.lastIndexOf(separator))) + 1;
  return [typed.slice(0, end), typed.slice(end)];
}

/** Extends a path as far as the files that it could name agree, and lists them if there are several. */
export function completePath(typed: string): { text: string; choices: string[] } {
  const [folder, typedStart] = splitPath(typed);
  const start = expandPath(`./${typedStart}`).slice(2);
  const separator = IS_WINDOWS && !folder.endsWith('/') ? '\\' : '/';
  let names: string[] = [];
  try {
    names = readdirSync(expandPath(folder) || '.', { withFileTypes: true })
      .filter(({ name }) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((entry) => entry.name + (entry.isDirectory() ? separator : ''));
  } catch {
    // No such folder, so nothing to offer. Enter says what is wrong.
  }
  let common = names[0] ?? typedStart;
  while (!names.every((name) => name.startsWith(common))) common = common.slice(0, -1);
  return { text: folder + common, choices: names.length > 1 ? names : [] };
}
