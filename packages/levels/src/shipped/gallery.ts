import { type Campaign, readChapters } from './folder.ts';

let levels: Campaign | undefined;

export function gallery(): Campaign {
  levels ??= readChapters(
    'Gallery',
    import.meta.glob<string>('../../../../mazes/gallery/*.sok', { query: '?raw', import: 'default', eager: true }),
  );
  return levels;
}
