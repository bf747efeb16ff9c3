import { type Action, destination } from '../maze.ts';
import { race } from '../rules.ts';
import { type RaceInput, type RaceMove, type RacePosition, type RaceState, SIDES, type Side } from '../state.ts';
import { swapSides } from '../strategy.ts';
import type { Analyst, Mistake, RaceReview } from './analyst.ts';
import { graphOf } from './graph.ts';

/** Smaller costs are within the error of the values. */
const LEAST_COST = { exact: 2e-5, estimated: 2e-3 };
/** The values of several stones are stored more coarsely, and each round changes them less. */
const LEAST_COST_OF_SEVERAL = { exact: 1e-4, estimated: 5e-4 };

/** Where `master` mixes its moves, each of them is a best one. */
function bestMove(analyst: Analyst, position: RacePosition, played: Action): Action {
  const moves = analyst.moves(position);
  return moves.some(({ move }) => move === played) ? played : moves[0].move;
}

/** Whether a runner who isn't behind takes a shortest path. */
function isPlainRun(state: RaceState, side: Side, action: Action): boolean {
  const graph = graphOf(state.maze);
  const far = (cell: number): number => graph.distances(graph.nodeOf[state.stone])[graph.nodeOf[cell]];
  return far(destination(state.maze, state[side], action)) < Math.min(far(state.player), far(state.rival));
}

/**
 * What each side's move gave away. Each is weighed against the other's best move. Two poor moves may add up to more or
 * less than that, and the difference first goes to forgive one, so that a move as good as the best is never charged.
 */
function costsOf(analyst: Analyst, state: RaceState, played: RaceInput, best: RaceInput): Record<Side, number> {
  // An estimate isn't good enough to find fault with a plain run.
  const [playerErred, rivalErred] = SIDES.map(
    (side) => played[side] !== best[side] && (analyst.exact || !isPlainRun(state, side, played[side])),
  );
  if (!playerErred && !rivalErred) return { player: 0, rival: 0 };
  const after = (player: Action, rival: Action): number =>
    analyst.scoreBeforeJump(swapSides(race.apply(state, { player, rival, jump: null })));
  const gain = after(played.player, played.rival);
  if (!rivalErred) return { player: after(best.player, played.rival) - gain, rival: 0 };
  if (!playerErred) return { player: 0, rival: gain - after(played.player, best.rival) };
  const par = after(best.player, best.rival);
  const player = Math.max(0, par - after(played.player, best.rival));
  const rival = Math.max(0, after(best.player, played.rival) - par);
  const net = gain - par;
  const shared = Math.max(0, Math.min(player + Math.min(0, net), rival - Math.max(0, net)));
  return { player: shared + Math.max(0, -net), rival: shared + Math.max(0, net) };
}

/** Splits the result of a race, finished or not, into the start, each side's mistakes and luck. */
export function reviewRace(analyst: Analyst, start: RaceState, moves: readonly RaceMove[]): RaceReview {
  const leastCost = (start.taken ? LEAST_COST_OF_SEVERAL : LEAST_COST)[analyst.exact ? 'exact' : 'estimated'];
  const chances = [analyst.score(swapSides(start))];
  const mistakes: Record<Side, Mistake[]> = { player: [], rival: [] };
  const givenAway = { player: 0, rival: 0 };
  let state = start;
  for (const move of moves) {
    const best = {
      player: bestMove(analyst, swapSides(state), move.player),
      rival: bestMove(analyst, state, move.rival),
    };
    const costs = costsOf(analyst, state, move, best);
    state = race.apply(state, move);
    chances.push(analyst.score(swapSides(state)));
    for (const side of SIDES.filter((each) => costs[each] >= leastCost)) {
      mistakes[side].push({ round: state.rounds, played: move[side], better: best[side], cost: costs[side] });
      givenAway[side] += costs[side];
    }
  }
  for (const side of SIDES) mistakes[side].sort((a, b) => b.cost - a.cost);
  return {
    chances,
    mistakes,
    givenAway,
    luck: chances[moves.length] - chances[0] + givenAway.player - givenAway.rival,
  };
}
