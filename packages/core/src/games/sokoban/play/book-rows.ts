import type { List } from '../../../play/view.ts';
import { Timeline } from '../../../session/timeline.ts';
import { compareEfforts, effortOf, recordsAmong, solutionsIn } from '../book/records.ts';
import type { SokobanLevel } from '../level.ts';
import { readReverse } from '../reverse/lists.ts';
import { type SokobanMove, type SokobanState, sokoban } from '../rules.ts';
import type { BookEntry } from '../saves.ts';
import { readMoves } from './planner.ts';

export function isReverse({ moves }: BookEntry): boolean {
  return moves.startsWith('[');
}

/** The solutions, shortest first, and then the snapshots in the order in which they were taken. */
export function inBookOrder(entries: readonly BookEntry[]): BookEntry[] {
  const solutions = entries.filter(({ at }) => at === undefined).map((entry) => ({ entry, ...effortOf(entry.moves) }));
  const sorted = solutions.sort((a, b) => compareEfforts(a, b, 'moves')).map(({ entry }) => entry);
  return [...sorted, ...entries.filter(({ at }) => at !== undefined)];
}

export function nameOf(entry: BookEntry): string {
  return entry.name ?? (entry.at === undefined ? 'Solution' : 'Snapshot');
}

export function rowsOf(entries: readonly BookEntry[]): List['rows'] {
  const records = recordsAmong(solutionsIn(entries));
  return entries.map((entry, at) => {
    const { moves, pushes } = effortOf(entry.moves.replace(/^\[.*\]/, '').slice(0, entry.at));
    const held = [records?.fewestMoves, records?.fewestPushes].map((record) => record?.solution === entry.moves);
    const record =
      entries.length > 1 && ['', 'fewest moves', 'fewest pushes', 'best'][Number(held[0]) + 2 * Number(held[1])];
    const kind = entry.at === undefined ? record : isReverse(entry) ? 'in reverse' : 'unfinished';
    const detail = [`${moves}/${pushes}`, entry.source, kind].filter(Boolean).join(', ');
    return { command: `row-${at}`, label: nameOf(entry), detail };
  });
}

/** A solution stands at its start and a snapshot where it was taken. */
export function timelineOf(level: SokobanLevel, entry: BookEntry | undefined): Timeline<SokobanState, SokobanMove> {
  const start = sokoban.start(level, 0);
  const reverse = entry && isReverse(entry) ? readReverse(level, entry.moves) : null;
  const timeline = reverse?.ok
    ? reverse.value
    : new Timeline(sokoban, start).branch(start, readMoves(start, entry?.moves ?? '').moves);
  timeline.seek(entry?.at ?? 0);
  return timeline;
}
