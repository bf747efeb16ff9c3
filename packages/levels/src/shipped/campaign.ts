import { type Campaign, readChapters } from './folder.ts';

let levels: Campaign | undefined;

export function campaign(): Campaign {
  levels ??= readChapters(
    'Campaign',
    import.meta.glob<string>('../../../../mazes/sokoban/*.sok', { query: '?raw', import: 'default', eager: true }),
  );
  return levels;
}
