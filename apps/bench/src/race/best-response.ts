import { type Action, type Maze, regions, type Strategy } from '@gridwise/core';

// This file checks the rivals, so it shares no code with them and takes none of their short cuts.

const SHIFTS: Readonly<Record<Action, readonly [down: number, right: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  stay: [0, 0],
};

const TOLERANCE = 1e-6;

export interface BestResponse {
  /** The player's expected result over all starts. */
  readonly mean: number;
  score(player: number, rival: number, stone: number): number;
}

/** For each cell of the region, by its index there, where each action leads. */
function exitsOf({ width, height }: Maze, cells: readonly number[]): Map<string, number>[] {
  return cells.map((cell) => {
    const exits = new Map<string, number>();
    for (const [action, [down, right]] of Object.entries(SHIFTS)) {
      const [row, column] = [Math.floor(cell / width) + down, (cell % width) + right];
      const index = cells.indexOf(row * width + column);
      if (index >= 0 && column >= 0 && column < width && row < height) exits.set(action, index);
    }
    return exits;
  });
}

/** What a player who knows the rival's every move can score against it, by value iteration. `noise` is always 0. */
export function bestResponse(maze: Maze, jumpChance: number, strategy: Strategy): BestResponse {
  const [cells] = regions(maze);
  const n = cells.length;
  const exits = exitsOf(maze, cells);
  const options = exits.map((each) => [...each.values()]);
  const at = (player: number, rival: number, stone: number): number => (stone * n + rival) * n + player;
  const replies = new Uint16Array(n ** 3);
  const scores = new Float64Array(n ** 3);
  /** For each place of the runners, the sum of the scores over the stone's places. */
  const sums = new Float64Array(n * n);

  function forEachPosition(visit: (player: number, rival: number, stone: number) => void): void {
    for (let stone = 0; stone < n; stone++) {
      for (let rival = 0; rival < n; rival++) {
        if (rival !== stone)
          for (let player = 0; player < n; player++) if (player !== stone) visit(player, rival, stone);
      }
    }
  }

  function afterPlacing(player: number, rival: number, stone: number): number {
    if (player === stone) return rival === stone ? 0.5 : 1;
    if (rival === stone) return 0;
    const unmoved = scores[at(player, rival, stone)];
    const free = n - (player === rival ? 2 : 3);
    if (free === 0) return unmoved;
    return (1 - jumpChance) * unmoved + (jumpChance * (sums[rival * n + player] - unmoved)) / free;
  }

  forEachPosition((player, rival, stone) => {
    const action = strategy({ player: cells[player], rival: cells[rival], stone: cells[stone] }, 0);
    const reply = exits[rival].get(action);
    if (reply === undefined) throw new Error(`the rival walks ${action} into a wall`);
    replies[at(player, rival, stone)] = reply;
    scores[at(player, rival, stone)] = 0.5;
    sums[rival * n + player] += 0.5;
  });

  let change = 0;
  function improve(player: number, rival: number, stone: number): void {
    const index = at(player, rival, stone);
    let best = 0;
    for (const step of options[player]) best = Math.max(best, afterPlacing(step, replies[index], stone));
    change = Math.max(change, Math.abs(best - scores[index]));
    sums[rival * n + player] += best - scores[index];
    scores[index] = best;
  }
  do {
    change = 0;
    forEachPosition(improve);
  } while (change > TOLERANCE);

  let total = 0;
  forEachPosition((player, rival, stone) => {
    if (player !== rival) total += scores[at(player, rival, stone)];
  });
  return {
    mean: total / (n * (n - 1) * (n - 2)),
    score: (player, rival, stone) => scores[at(cells.indexOf(player), cells.indexOf(rival), cells.indexOf(stone))],
  };
}
