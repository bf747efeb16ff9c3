import type { Maze } from '../maze.ts';
import type { RacePosition } from '../state.ts';
import type { Analyst } from './analyst.ts';
import { createExactJudge } from './exact.ts';
import { actionTo, type Graph, graphOf, toNodes } from './graph.ts';
import { createSprinter, type Judge, placedValue } from './judge.ts';
import { createLookAhead, MOST_PLACES } from './look-ahead.ts';
import { checkRace, type RaceTable } from './prepare.ts';
import { createEstimator, quickProspects } from './prospects.ts';

/** How many nodes one look-ahead may count when it has to work out its own prospects. */
const MOST_WORK = 250_000;

function chooseJudge(graph: Graph, jumpChance: number, table?: RaceTable | null): Judge {
  if (table && 'solution' in table) return createExactJudge(graph, jumpChance, table.solution);
  if (table) {
    const { prospects } = table;
    return createLookAhead(graph, jumpChance, (me, other) => -prospects[other * graph.size + me], MOST_PLACES);
  }
  const estimator = jumpChance > 0 && createEstimator(graph, jumpChance);
  if (!estimator) return createSprinter(graph, jumpChance);
  const budget = Math.min(MOST_PLACES, Math.floor(MOST_WORK / estimator.work));
  return createLookAhead(graph, jumpChance, quickProspects(graph, estimator), budget);
}

/** What `master` thinks. It works at once without a table, and is stronger with the one from `prepareRace`. */
export function createAnalyst(maze: Maze, jumpChance: number, table?: RaceTable | null): Analyst {
  checkRace({ maze, jumpChance }, table);
  const graph = graphOf(maze);
  const judge = chooseJudge(graph, jumpChance, table);
  const isOver = ({ player, rival, stone }: RacePosition): boolean => player === stone || rival === stone;
  const toScore = (value: number): number => Math.min(1, Math.max(0, (1 + value) / 2));
  const scoreBeforeJump = (position: RacePosition): number =>
    toScore(placedValue(judge, jumpChance, ...toNodes(graph, position)));
  return {
    exact: judge.exact,
    move(position) {
      const [me, other, stone] = toNodes(graph, position);
      return isOver(position) ? 'stay' : actionTo(maze, graph, me, judge.step(me, other, stone));
    },
    score: (position) =>
      isOver(position) ? scoreBeforeJump(position) : toScore(judge.value(...toNodes(graph, position))),
    scoreBeforeJump,
  };
}
