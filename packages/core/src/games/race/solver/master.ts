import type { Maze } from '../maze.ts';
import { isTouched } from '../rules.ts';
import type { RacePosition } from '../state.ts';
import type { Analyst } from './analyst.ts';
import { createExactJudge, createScoreJudge } from './exact-judges.ts';
import { actionTo, type Graph, graphOf, stepsFrom, toNodes } from './graph.ts';
import { type Judge, type Prospects, placedValue } from './judge.ts';
import { createLookAhead } from './look-ahead.ts';
import { createEstimator, quickProspects } from './prospects.ts';
import { createRoutePlanner } from './route-planner.ts';
import { createSprinter, estimateStakes, type Needs } from './stakes.ts';
import { checkRace, type RaceTable } from './table.ts';

/** How many pairs of a place and a round one plan weighs at most. Choosing where to wait takes a wider view. */
const MOST_PLACES = { oneStone: 700, several: 3000 };
/** How many nodes one plan may count when it has to work out its own prospects. */
const MOST_WORK = 250_000;

/** Makes the judge for each score of a race. */
function chooseJudges(
  graph: Graph,
  jumpChance: number,
  stones: number,
  table?: RaceTable | null,
): (needs: Needs) => Judge {
  if (table && 'solution' in table) return () => createExactJudge(graph, jumpChance, table.solution);
  if (table && 'scores' in table) return (needs) => createScoreJudge(graph, jumpChance, table.scores, needs);
  function lookAhead(ground: Prospects, affordable: number): (needs: Needs) => Judge {
    const budget = Math.min(affordable, stones > 1 ? MOST_PLACES.several : MOST_PLACES.oneStone);
    const planner = createRoutePlanner(graph, jumpChance, budget);
    return (needs) => createLookAhead(graph, jumpChance, estimateStakes(needs, ground), planner);
  }
  if (table) return lookAhead((me, other) => -table.prospects[other * graph.size + me], Number.POSITIVE_INFINITY);
  const estimator = (jumpChance > 0 || stones > 1) && createEstimator(graph, jumpChance);
  if (!estimator) return (needs) => createSprinter(graph, jumpChance, needs);
  return lookAhead(quickProspects(graph, estimator), Math.floor(MOST_WORK / estimator.work));
}

/** What the runners needed when the round began, so a stone that one of them stands on is not counted yet. */
function needsOf({ player, rival, stone, stones = 1, taken }: RacePosition): Needs {
  if (!taken) return [stones, stones];
  const needs: Needs = [
    stones - taken.rival + Number(rival === stone),
    stones - taken.player + Number(player === stone),
  ];
  if (needs.every((need) => Number.isInteger(need) && need >= 1 && need <= stones)) return needs;
  throw new RangeError(`${taken.player} and ${taken.rival} stones can't be the score of this position`);
}

/**
 * What `master` thinks. It works at once without a table, and is stronger with the one from `prepareRace`. It judges
 * each position by that position's own number of stones. The table and `exact` are about races to `stones`.
 */
export function createAnalyst(
  maze: Maze,
  jumpChance: number,
  table?: RaceTable | null,
  stones: number = table?.stones ?? 1,
): Analyst {
  checkRace({ maze, jumpChance, stones }, table);
  const graph = graphOf(maze);
  const makers = new Map([[stones, chooseJudges(graph, jumpChance, stones, table)]]);
  const judges = new Map<number, Judge>();
  function judgeAt(length: number, needs: Needs): Judge {
    const make = makers.get(length) ?? chooseJudges(graph, jumpChance, length);
    makers.set(length, make);
    const key = 100 * length + 10 * needs[0] + needs[1];
    const judge = judges.get(key) ?? make(needs);
    judges.set(key, judge);
    return judge;
  }
  const judgeOf = (position: RacePosition): Judge => judgeAt(position.stones ?? 1, needsOf(position));
  const toScore = (value: number): number => Math.min(1, Math.max(0, (1 + value) / 2));
  const scoreBeforeJump = (position: RacePosition): number =>
    toScore(placedValue(judgeOf(position), jumpChance, ...toNodes(graph, position)));
  const moves: Analyst['moves'] = (position) => {
    const [me, other, stone] = toNodes(graph, position);
    if (isTouched(position)) return [{ move: 'stay', chance: 1 }];
    const judge = judgeOf(position);
    const chances = judge.mix?.(me, other, stone);
    if (!chances) return [{ move: actionTo(maze, graph, me, judge.step(me, other, stone)), chance: 1 }];
    return stepsFrom(graph, me)
      .map((step, at) => ({ move: actionTo(maze, graph, me, step), chance: chances[at] }))
      .filter(({ chance }) => chance > 0)
      .sort((a, b) => b.chance - a.chance);
  };
  return {
    exact: judgeAt(stones, [stones, stones]).exact,
    moves,
    move(position, noise = 0) {
      const all = moves(position);
      let left = noise;
      for (const { move, chance } of all) {
        if (left < chance) return move;
        left -= chance;
      }
      return all[0].move;
    },
    score: (position) =>
      isTouched(position) ? scoreBeforeJump(position) : toScore(judgeOf(position).value(...toNodes(graph, position))),
    scoreBeforeJump,
  };
}
