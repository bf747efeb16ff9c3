import { readMaze } from './formats/maze.ts';
import { readSokobanText } from './formats/sokoban-text.ts';
import type { MazeEntry, SokobanEntry } from './level-file.ts';
import { openSource } from './source.ts';

// The files in mazes/, bundled as text. Only their two readers are imported, which keeps a page's first load small.

export interface Chapter {
  readonly title: string;
  /** The index of its first level in the campaign. */
  readonly first: number;
  readonly count: number;
}

export interface Campaign {
  readonly title: string;
  /** Numbered through all chapters. */
  readonly levels: SokobanEntry[];
  readonly chapters: Chapter[];
}

export interface ShippedMaze extends MazeEntry {
  /** The file's name without its number and ending. */
  readonly id: string;
}

function inOrder(files: Record<string, string>): { id: string; text: string }[] {
  return Object.keys(files)
    .sort()
    .map((path) => ({ id: path.replace(/^.*\/(?:\d+-)?|\.\w+$/g, ''), text: files[path] }));
}

function readCampaign(): Campaign {
  const files = import.meta.glob<string>('../../../mazes/sokoban/*.sok', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const levels: SokobanEntry[] = [];
  const chapters: Chapter[] = [];
  for (const { id, text } of inOrder(files)) {
    const file = readSokobanText(openSource(text));
    if (file?.kind !== 'sokoban') continue;
    chapters.push({ title: file.title ?? id, first: levels.length, count: file.levels.length });
    for (const level of file.levels) levels.push({ ...level, number: levels.length + 1 });
  }
  return { title: 'Campaign', levels, chapters };
}

function readMazes(): ShippedMaze[] {
  const files = import.meta.glob<string>('../../../mazes/race/*.txt', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  return inOrder(files).flatMap(({ id, text }, index) => {
    const file = readMaze(openSource(text));
    return file?.kind === 'maze' ? [{ ...file.levels[0], number: index + 1, id }] : [];
  });
}

let levels: Campaign | undefined;
let mazes: ShippedMaze[] | undefined;

export function campaign(): Campaign {
  levels ??= readCampaign();
  return levels;
}

/** The first is the default. */
export function shippedMazes(): ShippedMaze[] {
  mazes ??= readMazes();
  return mazes;
}
