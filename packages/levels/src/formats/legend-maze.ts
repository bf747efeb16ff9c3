import { type Legend, mazeAlphabet } from '../legend.ts';
import type { LevelFile } from '../level-file.ts';
import { checkMaze } from '../maze-entry.ts';
import type { Source } from '../source.ts';
import { readMaze } from './maze.ts';
import { findMaps, unpackMap } from './numeric.ts';
import { redraw } from './redraw.ts';

/** Reads a maze in a legend's characters, drawn in lines or as a table. Null where there is none. */
export function readLegendMaze(source: Source, legend: Legend): LevelFile | null {
  const alphabet = mazeAlphabet(legend);
  const respell = (row: string): string => row.replace(/#/g, '*').replace(/ /g, '.');
  const [map] = findMaps(source, alphabet, /[ _]/).sort((a, b) => b.rows.length - a.rows.length);
  if (!map)
    return readMaze(redraw(source, alphabet, (row, indent) => row.slice(0, indent) + respell(row.slice(indent))));
  const board = unpackMap(source, map, true);
  if (board.fault) return checkMaze(board, [], [board.fault]);
  const head = board.title ? `Title: ${board.title}\n` : '';
  const text = head + board.rows.map(respell).join('\n');
  const at: Source['at'] = (offset) => {
    const above = text.slice(head.length, offset).split('\n');
    return source.at(board.offsetOf(above.length - 1, above[above.length - 1].length));
  };
  return readMaze({ text, at });
}
