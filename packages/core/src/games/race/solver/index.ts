import type { SearchOptions } from '../../../search.ts';
import { destination, type Maze } from '../maze.ts';
import { race } from '../rules.ts';
import type { RaceMove, RacePosition, RaceState } from '../state.ts';
import { type RivalName, type Strategy, swapSides } from '../strategy.ts';
import type { Analyst, Mistake, RaceReview } from './analyst.ts';
import { actionTo, graphOf, toNodes } from './graph.ts';

export type { Analyst, Mistake, RaceReview } from './analyst.ts';

/** What `prepareRace` worked out for one maze and jump chance. Its fields are private. */
export interface RaceTable {
  readonly afterJump: Float64Array;
}

export async function prepareRace(
  _race: { readonly maze: Maze; readonly jumpChance: number },
  _options: SearchOptions<number> = {},
): Promise<RaceTable | null> {
  return null;
}

export function createAnalyst(maze: Maze, jumpChance: number, _table?: RaceTable | null): Analyst {
  return {
    exact: jumpChance === 0,
    move(position) {
      const graph = graphOf(maze);
      const [me, , stone] = toNodes(graph, position);
      const far = graph.distances(stone);
      const next = graph.steps.subarray(graph.first[me], graph.first[me + 1]).find((node) => far[node] < far[me]);
      return actionTo(maze, graph, me, next ?? me);
    },
    score(position) {
      const graph = graphOf(maze);
      const [me, other, stone] = toNodes(graph, position);
      const far = graph.distances(stone);
      return (
        0.5 + (Math.sign(far[other] - far[me]) / 2) * (1 - jumpChance) ** Math.max(0, Math.min(far[me], far[other]) - 1)
      );
    },
  };
}

export function createRival(_name: RivalName, maze: Maze, jumpChance: number, table?: RaceTable | null): Strategy {
  return createAnalyst(maze, jumpChance, table).move;
}

export function reviewRace(analyst: Analyst, start: RaceState, moves: readonly RaceMove[]): RaceReview {
  const chances = [analyst.score(swapSides(start))];
  const mistakes: Record<'player' | 'rival', Mistake[]> = { player: [], rival: [] };
  let state = start;
  for (const move of moves) {
    const better = analyst.move(swapSides(state));
    const after = (action: RaceMove['player']): number =>
      analyst.score({
        player: destination(state.maze, state.rival, move.rival),
        rival: destination(state.maze, state.player, action),
        stone: state.stone,
      });
    const cost = after(better) - after(move.player);
    if (cost > 0) mistakes.player.push({ round: state.rounds + 1, played: move.player, better, cost });
    state = race.apply(state, move);
    chances.push(analyst.score(swapSides(state)));
  }
  mistakes.player.sort((a, b) => b.cost - a.cost);
  const player = mistakes.player.reduce((sum, { cost }) => sum + cost, 0);
  return { chances, mistakes, givenAway: { player, rival: 0 }, luck: chances[moves.length] - chances[0] + player };
}

export function createTerritory(maze: Maze): (position: RacePosition) => Int8Array {
  return (position) => {
    const graph = graphOf(maze);
    const [rival, player] = toNodes(graph, position);
    const [fromRival, fromPlayer] = [graph.distances(rival), graph.distances(player)];
    const owners = new Int8Array(maze.cells.length);
    for (let node = 0; node < graph.size; node++)
      owners[graph.cellOf[node]] = Math.sign(fromRival[node] - fromPlayer[node]);
    return owners;
  };
}
