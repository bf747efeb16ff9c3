import { knownTheme, type Skin, skinOf } from '@gridwise/board/frontend';
import type { GameId, Progress, Settings } from '@gridwise/core/frontend';
import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import { createSignal } from './signal.ts';

export const ProgressContext = createContext<Progress | null>(null);

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = createSignal(darkQuery.matches);

darkQuery.addEventListener('change', () => systemIsDark.set(darkQuery.matches));

export function useProgress(): Progress {
  return use(ProgressContext) as Progress;
}

export function useSettings(): Settings {
  const progress = useProgress();
  return useSyncExternalStore(progress.subscribe, () => progress.settings);
}

export function useSkin(game: GameId): Skin {
  const { theme, scheme } = useSettings();
  const system = systemIsDark.use();
  const dark = scheme === 'system' ? system : scheme === 'dark';
  return useMemo(() => skinOf(game, knownTheme(theme), dark), [game, theme, dark]);
}

/** A trouble with saving, for as long as it lasts. */
export function useWarning(): string | null {
  const progress = useProgress();
  return useSyncExternalStore(progress.subscribe, () => progress.warning);
}
