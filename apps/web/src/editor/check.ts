import { checkLevel, race, type SokobanLevel, sokoban } from '@gridwise/core';
import { count, shareBoard } from '@gridwise/core/frontend';
import { type Format, mazeFile, readLevels, sokobanFile, writeLevels } from '@gridwise/levels';
import { useEffect, useState } from 'react';
import { jobs } from '../app/jobs.ts';
import { type Draft, type Rows, sceneOf, trim } from './draft.ts';

const PAUSE_MS = 300;
const SOLVER_SECONDS = 20;

export interface Checked {
  readonly problems: readonly { readonly message: string; readonly at?: readonly [row: number, column: number] }[];
  readonly level?: SokobanLevel;
  readonly summary?: string;
  /** Makes the share code. It is there when the draft can be played. */
  readonly share?: (title: string) => string;
}

export function check(game: Draft['game'], rows: Rows): Checked {
  if (game === 'sokoban') {
    const asDrawn = checkLevel(rows);
    const level = asDrawn.ok ? checkLevel(trim(rows)) : asDrawn;
    if (!level.ok) return { problems: level.error };
    return { problems: [], level: level.value, share: (title) => shareBoard(sokoban, level.value, title) };
  }
  const file = readLevels(rows.join('\n'));
  if (file.kind !== 'maze') return { problems: [{ message: 'a maze needs a wall around it' }] };
  const [{ maze, cells, problems }] = file.levels;
  return {
    problems: problems.map(({ message, line, column }) => ({
      message,
      at: line && column ? [line - 1, column - 1] : undefined,
    })),
    ...(maze && {
      summary: `Ready to race: ${count(cells, 'corridor cell')}.`,
      share: (title) => shareBoard(race, { maze }, title),
    }),
  };
}

export function fileText({ game, rows, title }: Draft, format: Format): string {
  const file =
    game === 'race'
      ? mazeFile(sceneOf(game, rows).grid, title)
      : sokobanFile([{ title, rows: trim(rows).map((row) => row.trimEnd()) }]);
  const written = writeLevels(file, format);
  if (!written.ok) throw new Error(written.error);
  return written.value.text;
}

export interface Verdict {
  readonly tone: 'plain' | 'good' | 'warning';
  readonly text: string;
}

/** What the solver says of a level, once the drawing has paused. */
export function useVerdict(level: SokobanLevel | undefined): Verdict | null {
  const [found, setFound] = useState<Verdict & { level: SokobanLevel }>();
  useEffect(() => {
    if (!level) return undefined;
    let isCurrent = true;
    let cancel = (): void => {};
    const say = (tone: Verdict['tone'], text: string): unknown => isCurrent && setFound({ level, tone, text });
    const timer = setTimeout(async () => {
      const job = jobs.run('solveSokoban', level, { seconds: SOLVER_SECONDS });
      cancel = job.cancel;
      try {
        const answer = await job.answer;
        if (answer.status === 'unsolvable') say('warning', 'This level has no solution.');
        else if (answer.status === 'gave-up')
          say('plain', `The solver gave up after ${SOLVER_SECONDS} seconds at most. There may still be a solution.`);
        else
          say(
            'good',
            `Solvable: the solver took ${count(answer.pushes, 'push', 'pushes')} and ${count(answer.moves, 'move')}.`,
          );
      } catch (error) {
        say('warning', `The solver failed: ${(error as Error).message}`);
      }
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      cancel();
    };
  }, [level]);
  if (!level) return null;
  return found?.level === level ? found : { tone: 'plain', text: 'The solver is trying it…' };
}
