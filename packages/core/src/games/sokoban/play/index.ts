import type { ActivityContext, Loading } from '../../../play/activity.ts';
import type { StartOptions } from '../../../play/start.ts';
import { ENDLESS, type SokobanOptions } from '../options.ts';
import { openEndless } from './generated.ts';
import { type ListedLevel, openCollection } from './open.ts';

export { openDaily } from './generated.ts';
export { takeOver } from './open.ts';

export function open(context: ActivityContext, start: StartOptions<SokobanOptions, ListedLevel>): Loading {
  const { difficulty = 'medium', level } = start.options ?? {};
  if (start.mode === ENDLESS) return openEndless(context, difficulty);
  return openCollection(context, start.source?.levels ?? [], level);
}
