import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { checkLevel, createSession, type Direction, fifteen, race, type Session, sokoban } from '@gridwise/core';
import { generateMaze } from '@gridwise/core/generate/maze';
import { percentile, printTable } from '../report.ts';

const MOVES = 100_000;
const BATCH = 1000;
const ROUNDS = 15;

interface Player {
  readonly name: string;
  /** A new game, and a function that makes one more move in it and never ends it. */
  begin(): { session: Pick<Session, 'undo'>; move(): void };
}

function looping<Input>(session: Session<unknown, Input>, loop: readonly Input[]): ReturnType<Player['begin']> {
  return {
    session,
    move() {
      const { moves, rounds } = session.counters;
      if (!session.play(loop[(moves ?? rounds) % loop.length])) throw new Error('the benchmark made an illegal move');
    },
  };
}

/** A square room. Its first box is pushed to and fro, and the others stand on goals in every second row. */
function warehouse(side: number): Player['begin'] {
  const inner = Array.from({ length: side - 5 }, (_, row) => (row % 2 ? '*' : ' ').repeat(side - 4));
  const rows = ['', ' @$', '.', ...inner.map((row) => ` ${row}`)].map((row) => `#${row.padEnd(side - 2)}#`);
  const level = checkLevel(['#'.repeat(side), ...rows, '#'.repeat(side)]);
  if (!level.ok) throw new Error(level.error[0].message);
  const loop = 'right up right right down left up left left down'.split(' ') as Direction[];
  return () => looping(createSession(sokoban, level.value), loop);
}

function players(): Player[] {
  const maze = generateMaze({ seed: 1 });
  if (!maze.ok) throw new Error(maze.error);
  const frame = [
    [5, 1, 2, 3],
    [9, 6, 7, 4],
    [13, 10, 0, 8],
    [14, 15, 11, 12],
  ];
  const circle: Direction[] = ['up', 'left', 'down', 'right'];
  const wait = { player: 'stay', rival: 'stay' } as const;
  return [
    { name: 'Fifteen, 4x4', begin: () => looping(createSession(fifteen, { frame }), circle) },
    { name: 'Race', begin: () => looping(createSession(race, { maze: maze.value }, 1), [wait]) },
    { name: 'Sokoban, 10x10', begin: warehouse(10) },
    { name: 'Sokoban, 200x200', begin: warehouse(200) },
  ];
}

function microseconds(action: () => unknown): number {
  const started = performance.now();
  for (let done = 0; done < BATCH; done++) action();
  return ((performance.now() - started) * 1000) / BATCH;
}

/** Plays each game without a screen. Batches in a new game and in a long one take turns, so that both see the same machine. */
export function run(): void {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const heap = (): number => {
    collect();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  // All stay alive to the end, so that freeing one history is not taken off the size of the next.
  const longGames = players().map((player) => ({ ...player, long: player.begin() }));
  const rows = longGames.map(({ name, begin, long }) => {
    const before = heap();
    for (let moves = 0; moves < MOVES; moves++) long.move();
    const history = heap() - before;
    const samples = Array.from({ length: ROUNDS }, () => {
      const games = [begin(), long];
      const moves = games.map(({ move }) => microseconds(move));
      return [...moves, ...games.map(({ session }) => microseconds(() => session.undo()))];
    });
    const medians = samples[0].map((_, column) =>
      percentile(
        samples.map((sample) => sample[column]),
        0.5,
      ).toFixed(1),
    );
    return [name, ...(name === 'Race' ? medians.fill('none', 2) : medians), history.toFixed(1)];
  });
  printTable(['game', 'move, µs', 'after 100,000', 'undo, µs', 'after 100,000', 'history, MB'], rows);
}
