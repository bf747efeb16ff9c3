import { type Campaign, readChapters } from './folder.ts';

let levels: Campaign | undefined;

export function warehouses(): Campaign {
  levels ??= readChapters(
    'Warehouses',
    import.meta.glob<string>('../../../../mazes/warehouses/*.sok', { query: '?raw', import: 'default', eager: true }),
  );
  return levels;
}
