import { openProgress, type Progress } from '@gridwise/core/frontend';
import { store } from './store.ts';

/** The page's one copy of the player's progress. Components get it from `useProgress`. */
export const loadedProgress: Promise<Progress> = openProgress(store);
