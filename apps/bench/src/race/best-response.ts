import { type Action, type Maze, type RacePosition, regions, type Strategy } from '@gridwise/core';

// This file checks the rivals, so it shares no code with them and takes none of their short cuts.

const SHIFTS: Readonly<Record<Action, readonly [down: number, right: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  stay: [0, 0],
};

const TOLERANCE = 1e-6;
const FINEST = 1e-6;

export interface BestResponse {
  /** The player's expected result over all starts. */
  readonly mean: number;
  /** Before any stone is taken. */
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

/** The player's expected result once a runner has taken the stone, for the runners' indices. */
type Taking = (player: number, rival: number, playerTakes: boolean, rivalTakes: boolean) => number;

type Chances = (position: RacePosition) => [Action, number][];

interface Response extends BestResponse {
  /** The expected result when the stone is about to land anywhere but on the runners. */
  landing(player: number, rival: number): number;
}

/** How often a strategy plays each move, if each belongs to one stretch of the noise. Halving finds where they end. */
function chancesOf(choose: (noise: number) => Action): [Action, number][] {
  const found: [Action, number][] = [];
  const last = choose(1 - FINEST);
  for (let from = 0; ; ) {
    const action = choose(from);
    if (action === last) return [...found, [action, 1 - from]];
    let [low, high] = [from, 1 - FINEST];
    while (high - low > FINEST) {
      if (choose((low + high) / 2) === action) low = (low + high) / 2;
      else high = (low + high) / 2;
    }
    found.push([action, high - from]);
    from = high;
  }
}

/** The best response at one score. */
function respond(maze: Maze, jumpChance: number, chances: Chances, taking: Taking): Response {
  const [cells] = regions(maze);
  const n = cells.length;
  const exits = exitsOf(maze, cells);
  const options = exits.map((each) => [...each.values()]);
  const at = (player: number, rival: number, stone: number): number => (stone * n + rival) * n + player;
  const replies = new Uint16Array(n ** 3);
  /** For the positions where the rival has several replies: each with its chance. */
  const mixes: [number, number][][] = [];
  const mixOf = new Int32Array(n ** 3).fill(-1);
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
    if (player === stone || rival === stone) return taking(player, rival, player === stone, rival === stone);
    const unmoved = scores[at(player, rival, stone)];
    const free = n - (player === rival ? 2 : 3);
    if (free === 0) return unmoved;
    return (1 - jumpChance) * unmoved + (jumpChance * (sums[rival * n + player] - unmoved)) / free;
  }

  // Where nothing jumps a race may never end, and such a race must not keep a guess as its score.
  const guess = jumpChance === 0 ? 0 : (taking(0, 1, true, false) + taking(0, 1, false, true)) / 2;
  forEachPosition((player, rival, stone) => {
    const mix = chances({ player: cells[player], rival: cells[rival], stone: cells[stone] }).map(
      ([action, chance]): [number, number] => {
        const reply = exits[rival].get(action);
        if (reply === undefined) throw new Error(`the rival walks ${action} into a wall`);
        return [reply, chance];
      },
    );
    replies[at(player, rival, stone)] = mix[0][0];
    if (mix.length > 1) mixOf[at(player, rival, stone)] = mixes.push(mix) - 1;
    scores[at(player, rival, stone)] = guess;
    sums[rival * n + player] += guess;
  });

  let change = 0;
  function improve(player: number, rival: number, stone: number): void {
    const index = at(player, rival, stone);
    let best = 0;
    for (const step of options[player]) {
      let score = 0;
      if (mixOf[index] < 0) score = afterPlacing(step, replies[index], stone);
      else for (const [reply, chance] of mixes[mixOf[index]]) score += chance * afterPlacing(step, reply, stone);
      best = Math.max(best, score);
    }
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
    landing: (player, rival) => sums[rival * n + player] / (n - (player === rival ? 1 : 2)),
    mean: total / (n * (n - 1) * (n - 2)),
    score: (player, rival, stone) => scores[at(cells.indexOf(player), cells.indexOf(rival), cells.indexOf(stone))],
  };
}

/**
 * What a player who knows the rival's strategy can score against it, by value iteration. With one stone, `noise` is
 * always 0. With several, the player knows how often the rival makes each move, but not the noise.
 */
export function bestResponse(maze: Maze, jumpChance: number, strategy: Strategy, stones: number = 1): BestResponse {
  /** By the stones that the player and the rival have taken. */
  const responses: Response[][] = Array.from({ length: stones }, () => []);
  for (let mine = stones - 1; mine >= 0; mine--) {
    for (let theirs = stones - 1; theirs >= 0; theirs--) {
      const taken = { player: mine, rival: theirs };
      const chances: Chances = ({ player, rival, stone }) =>
        stones > 1
          ? chancesOf((noise) => strategy({ player, rival, stone, stones, taken }, noise))
          : [[strategy({ player, rival, stone }, 0), 1]];
      const taking: Taking = (player, rival, playerTakes, rivalTakes) => {
        const [myNext, theirNext] = [mine + Number(playerTakes), theirs + Number(rivalTakes)];
        if (myNext === stones) return theirNext === stones ? 0.5 : 1;
        return theirNext === stones ? 0 : responses[myNext][theirNext].landing(player, rival);
      };
      responses[mine][theirs] = respond(maze, jumpChance, chances, taking);
    }
  }
  return responses[0][0];
}
