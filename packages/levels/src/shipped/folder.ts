import { readSokobanText } from '../formats/sokoban-text.ts';
import type { SokobanEntry } from '../level-file.ts';
import { openSource } from '../source.ts';

/** The text of each file by its path, as `import.meta.glob` gives it. */
export type Folder = Readonly<Record<string, string>>;

export interface Chapter {
  readonly title: string;
  /** The index of its first level in the collection. */
  readonly first: number;
  readonly count: number;
}

export interface Campaign {
  readonly title: string;
  /** Numbered through all chapters. */
  readonly levels: SokobanEntry[];
  readonly chapters: Chapter[];
}

/** The files by name. An id is a file's name without its number and ending. */
export function inOrder(folder: Folder): { id: string; text: string }[] {
  return Object.keys(folder)
    .sort()
    .map((path) => ({ id: path.replace(/^.*\/(?:\d+-)?|\.\w+$/g, ''), text: folder[path] }));
}

/** Reads a folder of Sokoban files as one collection, with a chapter for each file. */
export function readChapters(title: string, folder: Folder): Campaign {
  const levels: SokobanEntry[] = [];
  const chapters: Chapter[] = [];
  for (const { id, text } of inOrder(folder)) {
    const file = readSokobanText(openSource(text));
    if (file?.kind !== 'sokoban') continue;
    chapters.push({ title: file.title ?? id, first: levels.length, count: file.levels.length });
    for (const level of file.levels) levels.push({ ...level, number: levels.length + 1 });
  }
  return { title, levels, chapters };
}
