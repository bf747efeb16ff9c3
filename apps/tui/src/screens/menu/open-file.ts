import { existsSync } from 'node:fs';
import { GAME_IDS, GAMES, readShare, recentPaths, replayStart, withRemembered } from '@gridwise/core/frontend';
import { readLevels } from '@gridwise/levels';
import { readText } from '../../cli/read-input.ts';
import { fileLaunch, folderLaunch, type Launch } from '../../launch/launch.ts';
import { completePath, expandPath } from '../../terminal/typed-path.ts';
import { openLaunch } from '../open-launch.ts';
import { promptScreen } from '../prompt.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';

const PASTED = 'Pasted text';

/** Levels, a maze, a save, or the start of a game that has no level files. */
async function launchOfText(text: string, path: string): Promise<Launch> {
  const file = readLevels(text);
  const saved = file.kind === null ? readShare(text) : null;
  if (saved?.ok) return { start: replayStart(saved.value), path };
  for (const game of file.levels.some(({ problems }) => problems.length === 0) ? [] : GAME_IDS) {
    const read = await GAMES[game].optionsOfFile?.(text);
    if (read?.ok) return { start: { game, options: read.value.options }, remark: read.value.remark, path };
  }
  return fileLaunch(path, file);
}

async function launchOf(typed: string): Promise<Launch> {
  const code = readShare(typed);
  if (code.ok) return { start: replayStart(code.value) };
  const path = expandPath(typed.trim());
  const isBoard = /[\r\n]|#.*\|/.test(typed.trim()) && !existsSync(path);
  if (isBoard) return { ...(await launchOfText(typed, PASTED)), path: undefined };
  return folderLaunch(path) ?? launchOfText(await readText(path), path);
}

export async function openFileScreen(stack: ScreenStack): Promise<Screen> {
  const { progress } = stack.services;
  return promptScreen(stack, {
    title: 'Open a file',
    about:
      'Type the path of Sokoban levels, a maze, a saved game or a folder, or drop it here. A pasted board or share code opens too.',
    verb: 'open',
    complete: completePath,
    recent: (await recentPaths(progress)).filter((path) => existsSync(path)),
    async submit(_, typed) {
      const launch = await launchOf(typed);
      await openLaunch(
        stack,
        launch.start.record ? launch : { ...launch, start: withRemembered(launch.start, progress.settings) },
      );
      stack.dropBelowTop();
    },
  });
}
