import type { Scene } from '@gridwise/core';
import { count, type LevelSet } from '@gridwise/core/frontend';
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

function collection(id: string, title: string, about: string, load: () => Promise<LevelSet>): ShippedSet {
  return { id, title, about, load: async () => ({ ...(await load()), id }) };
}

const COLLECTIONS: ShippedSet[] = [
  collection('campaign', 'Campaign', 'From the first steps to hard levels', async () =>
    (await import('./campaign.ts')).campaign(),
  ),
];

const SETS: Readonly<Record<string, () => ShippedSet[]>> = { maze: mazeSets, sokoban: () => COLLECTIONS };

/** The shipped files of one kind. The first is the default. */
export function shippedSets(kind: string | undefined): ShippedSet[] {
  return SETS[kind ?? '']?.() ?? [];
}
