import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { readShare, replayStart, withRemembered } from '@gridwise/core/frontend';
import { readLevels } from '@gridwise/levels';
import { readText } from '../../cli/read-input.ts';
import { fileLaunch, type Launch } from '../../launch/launch.ts';
import { startGame } from '../game/game.tsx';
import { promptScreen } from '../prompt.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';

/** Undoes what a shell would: `~`, and the quotes or backslashes that a terminal adds to a dropped file. */
function expand(typed: string): string {
  const path = typed.replace(/^(['"])(.*)\1$/, '$2').replace(/\\ /g, ' ');
  return path === '-' ? './-' : path.replace(/^~(?=$|\/)/, homedir);
}

function complete(text: string): { text: string; choices: string[] } {
  const start = text.slice(text.lastIndexOf('/') + 1);
  const folder = text.slice(0, text.length - start.length);
  let names: string[] = [];
  try {
    names = readdirSync(expand(folder) || '.', { withFileTypes: true })
      .filter(({ name }) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''));
  } catch {
    // No such folder, so nothing to offer. Enter says what is wrong.
  }
  let common = names[0] ?? start;
  while (!names.every((name) => name.startsWith(common))) common = common.slice(0, -1);
  return { text: folder + common, choices: names.length > 1 ? names : [] };
}

async function launchOf(stack: ScreenStack, typed: string): Promise<Launch> {
  const code = readShare(typed);
  if (code.ok) return { start: replayStart(code.value) };
  const path = expand(typed);
  const text = await readText(path);
  const file = readLevels(text);
  const saved = file.kind === null ? readShare(text) : null;
  if (saved?.ok) return { start: replayStart(saved.value) };
  const launch = fileLaunch(path, file);
  return { ...launch, start: withRemembered(launch.start, stack.services.progress.settings) };
}

export function openFileScreen(stack: ScreenStack): Screen {
  return promptScreen(stack, {
    title: 'Open a file',
    about: 'Type the path of Sokoban levels, a maze or a saved game, or drop the file here. A share code opens too.',
    verb: 'open',
    complete,
    async submit(typed) {
      const launch = await launchOf(stack, typed);
      await startGame(stack, launch);
      stack.dropBelowTop();
    },
  });
}
