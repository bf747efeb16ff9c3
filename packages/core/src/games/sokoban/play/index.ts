import type { ActivityContext, Loading } from '../../../play/activity.ts';
import type { Day } from '../../../play/daily.ts';
import type { StartOptions } from '../../../play/start.ts';
import { ENDLESS, type SokobanOptions } from '../options.ts';
import { type ListedLevel, openCollection } from './open.ts';

export { takeOver } from './open.ts';

export async function openDaily(context: ActivityContext, day: Day): Loading {
  return (await import('./generated.ts')).openDaily(context, day);
}

export async function open(context: ActivityContext, start: StartOptions<SokobanOptions, ListedLevel>): Loading {
  const { difficulty = 'medium', style = 'classic', level } = start.options ?? {};
  if (start.mode === ENDLESS) return (await import('./generated.ts')).openEndless(context, { difficulty, style });
  return openCollection(context, start.source ?? { title: '', levels: [] }, level);
}
