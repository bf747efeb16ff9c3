import { sokoban } from '../../games/sokoban/rules.ts';
import { OUTSIDE } from '../../grid.ts';
import { ok, type Result } from '../../result.ts';
import { Timeline } from '../../session/timeline.ts';
import { bind } from '../bindings.ts';
import type { Difficulty } from '../opening.ts';
import { nextSeed, randomSeed, today } from '../seeds.ts';
import type { Room, Stage } from '../stage.ts';
import { summarise } from '../summary.ts';
import { leavingBindings } from '../table-controls.ts';
import type { Message } from '../view.ts';
import type { Setting } from './mode.ts';
import { openLevel } from './open.ts';

const SIDE = 7;
const EMPTY = { grid: { width: SIDE, height: SIDE, cells: OUTSIDE.repeat(SIDE * SIDE) }, boxes: [], player: 0 };

/** An empty board with the generator's progress, which makes way for the level. */
function generating(room: Room, seed: number, difficulty: Difficulty, setting: Omit<Setting, 'solutions'>): Stage {
  const blank = summarise(new Timeline(sokoban, sokoban.start(EMPTY, 0), { title: setting.subtitle }));
  let fraction = 0;
  let message: Message | null = null;
  const onProgress = (done: number): void => {
    fraction = done;
    room.changed();
  };
  const job = room.jobs.run('generateSokoban', { seed, difficulty }, { onProgress });
  job.answer
    .then((made) => {
      if (!made.ok) throw new Error(made.error);
      const { level, solution } = made.value;
      room.go(() => openLevel(room, level, setting.subtitle, { ...setting, solutions: [solution] }));
    })
    .catch((error: Error) => {
      message = { tone: 'warning', text: `No level could be made: ${error.message}` };
      room.changed();
    });
  return {
    get isPending() {
      return message === null;
    },
    view: () => ({
      ...blank,
      scene: { ...blank.scene, pieces: [] },
      message,
      announcement: message?.text ?? 'Making a level.',
      search: message ? null : { label: 'Making a level', fraction },
    }),
    bindings: () => leavingBindings(room),
    close: async () => job.cancel(),
  };
}

/** The seed in play is remembered, so that the level and its saved game come back. `seeds` ends with this level's. */
export async function openEndless(
  room: Room,
  difficulty: Difficulty,
  seeds: readonly number[] = [],
): Promise<Result<Stage>> {
  const bookmark = `endless-${difficulty}`;
  const seed = seeds.at(-1) ?? room.progress.place(bookmark) ?? randomSeed();
  room.progress.setPlace(bookmark, seed);
  const earlier = seeds.slice(0, -1);
  const onward = (): void => room.go(() => openEndless(room, difficulty, [...earlier, seed, nextSeed(seed)]));
  const back = (): void => room.go(() => openEndless(room, difficulty, earlier));
  return ok(
    generating(room, seed, difficulty, {
      subtitle: `Endless, ${difficulty}`,
      level: null,
      bindings: (isSolved) => [
        ...(isSolved ? [bind('continue', 'next level', onward, { primary: true })] : []),
        bind('next-level', isSolved ? undefined : 'another level', onward),
        bind('previous-level', 'previous level', back, { enabled: earlier.length > 0 }),
      ],
      onSolved: () => room.progress.setPlace(bookmark, nextSeed(seed)),
    }),
  );
}

export async function openDaily(room: Room): Promise<Result<Stage>> {
  const { date, seed } = today();
  const more = (): void => room.go(() => openEndless(room, 'medium'));
  return ok(
    generating(room, seed, 'medium', {
      subtitle: `Daily level, ${date}`,
      level: null,
      bindings: (isSolved) => (isSolved ? [bind('continue', 'more like this', more, { primary: true })] : []),
    }),
  );
}
