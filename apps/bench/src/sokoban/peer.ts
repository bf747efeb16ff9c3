import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { levelRows, type SokobanLevel, verifySolution } from '@gridwise/core';
import type { Run } from './sets.ts';

/** The CPU seconds that a peer may spend in the kernel, getting its memory, on top of the limit. */
const GRACE = 2;

/** Runs a shell command in a folder, for `limit` CPU seconds at most, and gives its user CPU time. */
export async function runTimed(command: string, folder: string, limit: number): Promise<number> {
  const script = `ulimit -t ${Math.ceil(limit)}; { ${command}; } >/dev/null 2>&1; echo $?; times`;
  const { stdout } = await promisify(execFile)('sh', ['-c', script], { cwd: folder });
  const [status, , children] = stdout.split('\n');
  if (status === '126' || status === '127') throw new Error(`the peer could not be started: ${command}`);
  const [minutes, seconds] = children.split(/[ms]/).map(Number);
  return minutes * 60 + seconds;
}

/**
 * Runs another solver on one level, in a folder of its own. The command reads `{level}` and writes a line of LURD to
 * `{solution}`. Only its user CPU time counts, and its solution is replayed.
 */
export async function runPeer(command: string, level: SokobanLevel, limit: number): Promise<Run> {
  const folder = await mkdtemp(join(tmpdir(), 'gridwise-peer-'));
  try {
    await writeFile(join(folder, 'level.xsb'), `${levelRows(level).join('\n')}\n`);
    await writeFile(join(folder, 'solution.txt'), '');
    const line = command.replaceAll('{level}', 'level.xsb').replaceAll('{solution}', 'solution.txt');
    const seconds = await runTimed(line, folder, limit + GRACE);
    const candidates = (await readFile(join(folder, 'solution.txt'), 'latin1')).match(/^[lurd]+$/gim) ?? [];
    const verdict = candidates.map((lurd) => verifySolution(level, lurd)).find(({ solved }) => solved);
    return verdict && seconds <= limit ? { seconds, pushes: verdict.pushes } : null;
  } finally {
    await rm(folder, { recursive: true });
  }
}
