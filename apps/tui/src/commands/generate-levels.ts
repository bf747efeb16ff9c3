import { randomInt } from 'node:crypto';
import { levelRows, type Result } from '@gridwise/core';
import { count, type Difficulty, type LevelStyle } from '@gridwise/core/frontend';
import { generateMaze } from '@gridwise/core/generate/maze';
import { generateSokoban } from '@gridwise/core/generate/sokoban';
import { mazeFile, sokobanFile, writeLevels } from '@gridwise/levels';
import type { Command } from 'commander';
import { clearProgress, isWatched, print, showProgress, tell } from '../cli/output.ts';
import { Refusal } from '../cli/refusal.ts';

export interface MazeFlags {
  readonly size?: { readonly rows: number; readonly columns: number };
  readonly loops?: number;
  readonly seed?: number;
}

export interface SokobanFlags {
  readonly style: LevelStyle;
  readonly difficulty: Difficulty;
  readonly boxes?: number;
  readonly count: number;
  readonly seed?: number;
}

const RANDOM_SEEDS = 1e9;
/** With few boxes, there are only so many good levels. */
const MAX_REPEATS = 100;

/** Options that no level can meet are wrong usage. */
function need<Value>(result: Result<Value>, command: Command): Value {
  clearProgress();
  return result.ok ? result.value : command.error(`error: ${result.error}`);
}

export async function maze(
  { size, loops, seed = randomInt(RANDOM_SEEDS) }: MazeFlags,
  command: Command,
): Promise<void> {
  const made = need(generateMaze({ ...size, loops, seed }), command);
  await print(need(writeLevels(mazeFile(made), 'maze'), command).text.trimEnd());
  if (isWatched) tell(`seed ${seed}`);
}

/** Each level takes the next seed and names it in its title, so that it can be made again by itself. */
export async function sokoban(flags: SokobanFlags, command: Command): Promise<void> {
  const { style, difficulty, boxes, count: wanted } = flags;
  const seen = new Set<string>();
  let seed = flags.seed ?? randomInt(RANDOM_SEEDS);
  for (let repeats = 0; seen.size < wanted; seed = seed < Number.MAX_SAFE_INTEGER ? seed + 1 : 0) {
    const onProgress = (share: number): void =>
      showProgress((seen.size + share) / wanted, `level ${seen.size + 1} of ${wanted}`);
    const { level, pushes } = need(await generateSokoban({ seed, style, boxes, difficulty }, { onProgress }), command);
    const rows = levelRows(level);
    if (seen.has(rows.join())) {
      if (++repeats > MAX_REPEATS)
        throw new Refusal(`found only ${count(seen.size, 'different level')}; try more boxes`);
      continue;
    }
    repeats = 0;
    const kind = style === 'classic' ? difficulty : `${style}, ${difficulty}`;
    const title = `Seed ${seed}, ${kind}, ${count(pushes, 'push', 'pushes')}`;
    const { text } = need(writeLevels(sokobanFile([{ rows, title }]), 'xsb'), command);
    await print(`${seen.size > 0 ? '\n' : ''}${text.trimEnd()}`);
    seen.add(rows.join());
  }
}
