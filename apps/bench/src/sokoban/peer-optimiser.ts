import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { levelRows, type SokobanLevel, verifySolution } from '@gridwise/core';
import { readLevels } from '@gridwise/levels';
import { runTimed } from './peer.ts';

export type Measure = 'pushes' | 'moves';

export interface Counts {
  readonly moves: number;
  readonly pushes: number;
}

/** The CPU seconds that a peer may run past its limit before it is stopped. */
const GRACE = 10;

/**
 * Runs another optimiser in a folder of its own. The command is given `{for}`, `{seconds}` and `{level}`, a SOK file
 * with the solution. Every solution in the SOK files that it leaves is replayed, and the best counts.
 */
export async function optimiseWithPeer(
  command: string,
  { level, solution }: { level: SokobanLevel; solution: string },
  measure: Measure,
  limit: number,
): Promise<Counts & { seconds: number }> {
  const folder = await mkdtemp(join(tmpdir(), 'gridwise-peer-'));
  try {
    await writeFile(join(folder, 'level.sok'), `${levelRows(level).join('\n')}\n\nSolution\n${solution}\n`);
    const line = command.replace('{level}', 'level.sok').replace('{for}', measure).replace('{seconds}', String(limit));
    const seconds = await runTimed(line, folder, limit + GRACE);
    const found: Counts[] = [];
    for (const name of await readdir(folder)) {
      const file = name.endsWith('.sok') ? readLevels(await readFile(join(folder, name), 'latin1')) : null;
      const lists = file?.kind === 'sokoban' ? file.levels.flatMap(({ solutions }) => solutions) : [];
      found.push(...lists.map(({ moves }) => verifySolution(level, moves)).filter(({ solved }) => solved));
    }
    const [{ moves, pushes }] = found.sort(
      (a, b) => a[measure] - b[measure] || a.moves - b.moves || a.pushes - b.pushes,
    );
    return { moves, pushes, seconds };
  } finally {
    await rm(folder, { recursive: true });
  }
}
