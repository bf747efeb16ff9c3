import { readSokobanText } from '../formats/sokoban-text.ts';
import type { SokobanEntry } from '../level-file.ts';
import { openSource } from '../source.ts';
import { type Folder, inOrder } from './in-order.ts';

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
