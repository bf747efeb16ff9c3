import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { levelRows, type SokobanLevel } from '../games/sokoban/level.ts';
import { fail, ok, type Result } from '../result.ts';
import { type GameRecord, readRecord } from '../session/record.ts';
import type { Timeline } from '../session/timeline.ts';
import type { Outcome, Slot } from './format.ts';

export const EMPTY_SLOT: Slot = { games: [], results: [] };

/** Names of saves are made of this, so it can never change. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 24);
}

/** A level is known by its cells alone, wherever on the page they stood. */
export function levelSlotName(level: SokobanLevel): string {
  const rows = levelRows(level);
  const margin = Math.min(...rows.filter(Boolean).map((row) => row.length - row.trimStart().length));
  const cells = rows.map((row) => row.slice(margin)).join('|');
  return `sokoban-${fingerprint(cells.replace(/^\|+|\|+$/g, ''))}.json`;
}

function gameKey({ start, moves, at }: GameRecord): string {
  return `${at} ${moves} ${start}`;
}

function outcomeKey({ playedAt, status, hinted, moves, solution }: Outcome): string {
  return `${hinted} ${solution ?? `${playedAt} ${status} ${moves}`}`;
}

/** Each item once, oldest first. Of two with one key, the one played later stays. */
function union<Item extends { playedAt?: number }>(items: readonly Item[], key: (item: Item) => string): Item[] {
  const byAge = (a: Item, b: Item): number => (a.playedAt ?? 0) - (b.playedAt ?? 0);
  return [...new Map(items.toSorted(byAge).map((item) => [key(item), item])).values()].sort(byAge);
}

/**
 * Joins what is stored with what a writer brings. Only the games in `replaced`, which that writer read or wrote itself,
 * are dropped: whatever another terminal, tab or import has put there stays.
 */
export function mergeSlots(stored: Slot, brought: Slot, replaced: readonly GameRecord[] = []): Slot {
  const dropped = new Set(replaced.map(gameKey));
  return {
    games: union([...stored.games.filter((game) => !dropped.has(gameKey(game))), ...brought.games], gameKey),
    results: union([...stored.results, ...brought.results], outcomeKey),
  };
}

/** The games of a slot, replayed through the rules. */
export function replaySlot(name: string, { games }: Slot): Result<Timeline[]> {
  const timelines: Timeline[] = [];
  for (const record of games) {
    const timeline = name.startsWith(`${record.game}-`) ? readRecord(record) : fail('it is of another game');
    if (!timeline.ok) return fail(`game ${timelines.length + 1} can't be replayed: ${timeline.error}`);
    timelines.push(timeline.value);
  }
  return ok(timelines);
}
