import { readShare, replayStart, withRemembered } from '@gridwise/core/frontend';
import { readLevels } from '@gridwise/levels';
import { readText } from '../../cli/read-input.ts';
import { fileLaunch, type Launch } from '../../launch/launch.ts';
import { completePath, expandPath } from '../../terminal/typed-path.ts';
import { startGame } from '../game/game.tsx';
import { promptScreen } from '../prompt.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';

async function launchOf(stack: ScreenStack, typed: string): Promise<Launch> {
  const code = readShare(typed);
  if (code.ok) return { start: replayStart(code.value) };
  const path = expandPath(typed);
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
    complete: completePath,
    async submit(typed) {
      const launch = await launchOf(stack, typed);
      await startGame(stack, launch);
      stack.dropBelowTop();
    },
  });
}
