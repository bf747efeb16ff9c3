import type { View } from '../../../play/view.ts';
import type { Outcome } from '../../../progress/format.ts';
import { count } from '../../../words.ts';
import { formatTime } from './clock.ts';

/** As speed solvers count it: the mean of the last `size` times without the best and the worst. */
export function averageOf(size: number, times: readonly number[]): number | null {
  if (times.length < size) return null;
  const middle = times
    .slice(-size)
    .sort((a, b) => a - b)
    .slice(1, -1);
  return middle.reduce((sum, time) => sum + time, 0) / middle.length;
}

/** The wins that count: on shuffled boards, and without hints. */
function ranked(results: readonly Outcome[]): Outcome[] {
  return results.filter(({ hinted, custom }) => !hinted && !custom);
}

function least(results: readonly Outcome[], field: 'moves' | 'elapsed'): number {
  return results.reduce((best, result) => Math.min(best, result[field] ?? 0), Number.POSITIVE_INFINITY);
}

export function fifteenRecords(results: readonly Outcome[]): View['records'] {
  const wins = ranked(results);
  const times = wins.map(({ elapsed = 0 }) => elapsed);
  const records: { label: string; value: string }[] = [];
  if (wins.length > 0) {
    records.push({ label: 'Best time', value: formatTime(least(wins, 'elapsed'), true) });
    records.push({ label: 'Fewest moves', value: String(least(wins, 'moves')) });
  }
  for (const size of [5, 12]) {
    const average = averageOf(size, times);
    if (average !== null) records.push({ label: `Average of ${size}`, value: formatTime(average, true) });
  }
  const hinted = results.filter((result) => result.hinted).length;
  if (hinted > 0) records.push({ label: 'With hints', value: count(hinted, 'win') });
  return records;
}

/** Tells of a personal best that the latest result has set. */
export function newBest(results: readonly Outcome[]): string | null {
  const wins = ranked(results);
  const [latest, earlier] = [results.slice(-1), wins.slice(0, -1)];
  if (earlier.length === 0 || wins.at(-1) !== latest[0]) return null;
  const beaten = (['elapsed', 'moves'] as const).filter((field) => least(latest, field) < least(earlier, field));
  if (beaten.length === 0) return null;
  return `A personal best for ${beaten.map((field) => (field === 'elapsed' ? 'time' : field)).join(' and ')}!`;
}
