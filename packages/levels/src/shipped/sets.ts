import type { Scene } from '@gridwise/core';
import { collectionPlace, count, type GameId, type LevelSet, type Progress } from '@gridwise/core/frontend';
import type { Campaign } from './folder.ts';
import { shippedMazes } from './mazes.ts';

/** A shipped file as menus list it. Its boards are read only when it is played. */
export interface ShippedSet {
  /** Its name on the command line and in an address. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  /** Set where it is one board. */
  readonly scene?: Scene;
  load(): Promise<LevelSet>;
}

function mazeSets(): ShippedSet[] {
  return shippedMazes().map((entry) => {
    const { id, maze, width, height, cells } = entry;
    const title = entry.title ?? id;
    return {
      id,
      title,
      about: `${width}x${height}, ${count(cells, 'cell')}`,
      scene: maze ? { grid: maze, pieces: [], focus: 0 } : undefined,
      load: async () => ({ id, title, levels: [entry] }),
    };
  });
}

/** In the order of a new player's path. `leadsOnAfter` is the number of the level that leads to the next one. */
const PATH = [
  {
    id: 'campaign',
    title: 'Campaign',
    about: 'First Steps, and a hundred tight rooms',
    read: async () => (await import('./campaign.ts')).campaign(),
    leadsOnAfter: ({ chapters }: Campaign) => chapters[0].count,
  },
  {
    id: 'gallery',
    title: 'Gallery',
    about: 'Small pictures, each with one idea to find',
    read: async () => (await import('./gallery.ts')).gallery(),
    leadsOnAfter: ({ levels }: Campaign) => levels.length,
  },
  {
    id: 'warehouses',
    title: 'Warehouses',
    about: 'Large buildings with a goal room to pack',
    read: async () => (await import('./warehouses.ts')).warehouses(),
  },
];

const COLLECTIONS: ShippedSet[] = PATH.map(({ id, title, about, read, leadsOnAfter }, index) => ({
  id,
  title,
  about,
  async load() {
    const collection = await read();
    const next = COLLECTIONS[index + 1];
    const sequel = leadsOnAfter && { after: leadsOnAfter(collection), title: next.title, load: next.load };
    return { ...collection, id, index, sequel };
  },
}));

const SETS: Readonly<Record<string, () => ShippedSet[]>> = { maze: mazeSets, sokoban: () => COLLECTIONS };

/** The shipped files of one kind. The first is the default. */
export function shippedSets(kind: string | undefined): ShippedSet[] {
  return SETS[kind ?? '']?.() ?? [];
}

/** The shipped file in which the player goes on. */
export function currentSet(game: GameId, sets: readonly ShippedSet[], progress: Progress): ShippedSet {
  return sets[progress.place(collectionPlace(game)) ?? 0] ?? sets[0];
}
