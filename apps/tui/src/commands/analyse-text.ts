import { levelRows } from '@gridwise/core';
import type { SokobanReport } from '@gridwise/core/analyse/sokoban';
import { count, describeFindings, describeReport, type SolutionFindings } from '@gridwise/core/frontend';
import type { SokobanEntry } from '@gridwise/levels';
import { printable } from '@gridwise/levels/frontend';
import { nameLevel } from '../cli/open-levels.ts';

export interface LevelPlace {
  readonly file: string;
  readonly level: number;
}

export interface Analysed {
  readonly file: string;
  readonly entry: SokobanEntry;
  /** Null for a level with an error. */
  readonly report: SokobanReport | null;
  readonly findings: SolutionFindings | null;
  readonly sameAs: LevelPlace | null;
}

interface Wording {
  readonly namesFile: boolean;
  readonly isSolving: boolean;
}

const SPARE = 'x';

export function toJson({ file, entry, report, findings, sameAs }: Analysed): string {
  const solved = report?.status === 'solved' ? report : null;
  return JSON.stringify({
    file,
    level: entry.number,
    title: entry.title,
    status: report?.status ?? 'invalid',
    moves: solved?.moves ?? null,
    pushes: solved?.pushes ?? null,
    optimal: solved?.optimal ?? false,
    difficulty: findings?.difficulty ?? null,
    spareFloor: findings?.spareFloor ?? null,
    sameAs,
    error: report ? undefined : entry.problems[0].message,
  });
}

function placeName({ file, level }: LevelPlace, { namesFile }: Wording): string {
  return namesFile ? `level ${level} of ${file}` : `level ${level}`;
}

export function toWords({ file, entry, report, findings, sameAs }: Analysed, wording: Wording): string {
  const lines = [wording.namesFile ? `${file}: ${nameLevel(entry)}` : nameLevel(entry)];
  if (!report) lines.push(`  Invalid: ${entry.problems[0].message}.`);
  else if (wording.isSolving) lines.push(`  ${describeReport(report)}`);
  if (findings && report?.status !== 'solved') lines.push(`  By the file's solution: ${describeFindings(findings)}`);
  if (sameAs) lines.push(`  The same as ${placeName(sameAs, wording)}.`);
  if (entry.level && findings && findings.spareFloor.length > 0) {
    const marks = levelRows(entry.level).map((row) => [...row]);
    for (const [row, column] of findings.spareFloor) marks[row][column] = SPARE;
    lines.push(`  Spare floor is marked ${SPARE}:`, ...marks.map((row) => `    ${row.join('')}`));
  }
  return `${lines.map(printable).join('\n')}\n`;
}

export function summarise(all: readonly Analysed[], wording: Wording): string {
  const withStatus = (status?: SokobanReport['status']): number =>
    all.filter(({ report }) => report?.status === status).length;
  const tallies: [number, string][] = [
    [withStatus('solved'), 'solved'],
    [withStatus('unsolvable'), 'unsolvable'],
    [withStatus('gave-up'), wording.isSolving ? 'given up on' : 'not tried'],
    [withStatus(undefined), 'invalid'],
  ];
  const outcomes = tallies.filter(([levels]) => levels > 0).map((tally) => tally.join(' '));
  const duplicates = all.filter(({ sameAs }) => sameAs).length;
  const lines = [
    `${count(all.length, 'level')}: ${outcomes.join(', ')}. ${duplicates > 0 ? count(duplicates, 'duplicate') : 'No duplicates'}.`,
  ];
  const rated = all
    .flatMap(({ file, entry, findings }) => (findings ? [{ file, level: entry.number, ...findings }] : []))
    .sort((a, b) => a.difficulty - b.difficulty);
  if (rated.length > 1) {
    const [easiest, hardest] = [rated[0], rated[rated.length - 1]].map(
      (each) => `${each.difficulty} (${placeName(each, wording)})`,
    );
    lines.push(
      `Difficulty runs from ${easiest} to ${hardest}, with a median of ${rated[(rated.length - 1) >> 1].difficulty}.`,
    );
    lines.push(`Spare floor is in ${count(rated.filter(({ spareFloor }) => spareFloor.length > 0).length, 'level')}.`);
  }
  return lines.map(printable).join('\n');
}
