import { resolve } from 'node:path';
import { bookmarkOf, GAMES, type LevelSet, rememberPath } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { readLevelFile } from '../cli/read-input.ts';
import { atLevel, fileLaunch, folderLaunch, type Launch } from '../launch/launch.ts';
import { startGame } from './game/game.tsx';
import { levelBrowser } from './levels/browser.tsx';
import { shelfScreen } from './levels/shelf.tsx';
import type { ScreenStack } from './screen-stack.ts';

/** A collection from a shelf opens as its list of levels. */
async function openFromShelf(
  stack: ScreenStack,
  path: string,
  { level: _, ...options }: Record<string, unknown>,
): Promise<void> {
  const launch = folderLaunch(path, options) ?? fileLaunch(path, await readLevelFile(path), options);
  const source = launch.start.source as LevelSet<SokobanEntry> | undefined;
  if (!source || source.levels.length === 1 || !GAMES[launch.start.game].files?.isCollection)
    return show(stack, launch);
  async function pick(index: number): Promise<void> {
    await startGame(stack, atLevel(launch, index + 1));
    stack.dropBelowTop();
  }
  stack.push(levelBrowser(stack, source, bookmarkOf(stack.services.progress, source).index ?? 0, stack.saved(), pick));
}

async function show(stack: ScreenStack, launch: Launch): Promise<void> {
  if (!launch.isFolder || !launch.path) return startGame(stack, launch);
  stack.push(shelfScreen(stack, launch.path, (path) => openFromShelf(stack, path, launch.start.options ?? {})));
}

/** Opens a game or a folder on top of the screens, and remembers its path. It throws a `Refusal` where it can't. */
export async function openLaunch(stack: ScreenStack, launch: Launch): Promise<void> {
  await show(stack, launch);
  if (launch.path && launch.path !== '-') void rememberPath(stack.services.progress, resolve(launch.path));
}
