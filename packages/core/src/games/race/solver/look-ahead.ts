import { type Graph, stepsFrom } from './graph.ts';
import { bestStep, chanceToArrive, type Judge, roundsUntil, stepNearer } from './judge.ts';
import type { Plan, Route, RoutePlanner } from './route-planner.ts';
import type { Stakes } from './stakes.ts';

/** Rounds that the stone is less likely than this to wait for are left out. */
const UNLIKELY = 0.03;
/** A runner who isn't behind, and has this chance to arrive in time, takes a shortest path. */
const WORTH_THE_RUN = 0.5;
const TIE = 1e-9;

/**
 * Plans against a runner who heads for the stone. That is safe for one who is behind. A leader would be tempted to
 * dawdle until the other has left good ground, so it gives equal weight to the other's best answer to its plan.
 */
export function createLookAhead(graph: Graph, jumpChance: number, stakes: Stakes, plan: RoutePlanner): Judge {
  const { first, steps } = graph;
  const horizon = roundsUntil(jumpChance, UNLIKELY);
  const mirrored = stakes.mirrored();

  /** The shortest path of `runner` that keeps the most ground, for as long as the run against `against` lasts. */
  function runOf({ jump }: Stakes, runner: number, against: number, far: Int32Array): Route {
    const route = [runner];
    for (let left = Math.min(far[runner], far[against], horizon), node = runner; left > 0; left--) {
      let best = stepNearer(graph, far, node);
      for (let at = first[node]; at < first[node + 1]; at++) {
        const step = steps[at];
        if (step !== best && far[step] < far[node] && jump(step, against) > jump(best, against)) best = step;
      }
      route.push(best);
      node = best;
    }
    return route;
  }

  function choicesOf({ isTrailing }: Stakes, me: number, other: number, far: Int32Array): number[] {
    const mustRun = far[me] + Number(isTrailing) <= far[other] && chanceToArrive(jumpChance, far[me]) >= WORTH_THE_RUN;
    return stepsFrom(graph, me).filter((step) => !mustRun || far[step] < far[me]);
  }

  function againstRun(mine: Stakes, theirs: Stakes, me: number, other: number, stone: number): Plan {
    const far = graph.distances(stone);
    return plan(mine, me, runOf(theirs, other, me, far), stone, choicesOf(mine, me, other, far));
  }

  return {
    exact: false,
    step(me, other, stone) {
      const far = graph.distances(stone);
      const choices = choicesOf(stakes, me, other, far);
      if (choices.length === 1) return choices[0];
      const { values, route } = againstRun(stakes, mirrored, me, other, stone);
      if (far[me] > far[other]) return bestStep(choices, values, far, TIE);
      const answer = plan(mirrored, other, route, stone, choicesOf(mirrored, other, me, far)).route;
      const both = plan(stakes, me, answer, stone, choices).values.map((value, at) => value + values[at]);
      return bestStep(choices, both, far, TIE);
    },
    value(me, other, stone) {
      const far = graph.distances(stone);
      const mine = Math.max(...againstRun(stakes, mirrored, me, other, stone).values);
      const theirs = Math.max(...againstRun(mirrored, stakes, other, me, stone).values);
      // With stones to come, only the runner who is behind can count on the other's running.
      if (!stakes.isLast && far[me] !== far[other]) return far[me] > far[other] ? mine : -theirs;
      // Each side's own look-ahead is a little hopeful, since it knows the other's route.
      return (mine - theirs) / 2;
    },
    valueOfJump: stakes.jump,
    valueOfTaking: stakes.taking,
  };
}
