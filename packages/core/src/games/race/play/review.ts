import type { MarkedReview } from '../../../play/activity.ts';
import type { Mark } from '../../../play/view.ts';
import type { Search } from '../../../search.ts';
import type { Timeline } from '../../../session/timeline.ts';
import { type Action, destination } from '../maze.ts';
import { race } from '../rules.ts';
import { type Analyst, type Mistake, type RaceReview, reviewRace } from '../solver/index.ts';
import type { RaceMove, RaceState } from '../state.ts';
import { points } from './match.ts';

type RaceGame = Timeline<RaceState, RaceMove>;

const MOMENTS = 5;
/** A tenth of a percentage point: less would be shown as nothing. */
const LEAST_COST = 0.001;

/** `reviewRace` a round at a time, since a long race in a large maze would hold up the screen. */
export function* reviewInSteps(analyst: Analyst, game: RaceGame): Search<never, RaceReview | null> {
  const chances: number[] = [];
  const mistakes: Record<'player' | 'rival', Mistake[]> = { player: [], rival: [] };
  const givenAway = { player: 0, rival: 0 };
  let luck = 0;
  let state = game.start;
  for (const move of game.played()) {
    const round = reviewRace(analyst, state, [move]);
    state = race.apply(state, move);
    chances.push(...round.chances.slice(chances.length === 0 ? 0 : 1));
    luck += round.luck;
    for (const side of ['player', 'rival'] as const) {
      givenAway[side] += round.givenAway[side];
      mistakes[side].push(...round.mistakes[side].map((mistake) => ({ ...mistake, round: state.rounds })));
    }
    if (yield) return null;
  }
  for (const list of Object.values(mistakes)) list.sort((a, b) => b.cost - a.cost);
  return { chances, mistakes, givenAway, luck };
}

/** Points out an action of the runner on `cell`. */
export function markAction({ maze }: RaceState, cell: number, action: Action): Mark[] {
  if (action === 'stay') return [{ kind: 'hint', cell }];
  return [
    { kind: 'hint', cell, direction: action },
    { kind: 'target', cell: destination(maze, cell, action) },
  ];
}

export function summaryOf({ chances, givenAway, luck }: RaceReview, isExact: boolean): string[] {
  const gained = `${luck < 0 ? 'cost M' : 'gave M'} ${points(luck)}`;
  return [
    `M's win chance began at ${isExact ? '' : 'about '}${Math.round(chances[0] * 100)}%.`,
    `Over all rounds, M's moves gave away ${points(givenAway.player)} points of it, and L's ${points(givenAway.rival)}.`,
    `Luck ${gained} points.`,
  ];
}

/** The costliest moves of M, and of L too where a person steers it. */
export function markReview(review: RaceReview, game: RaceGame, isExact: boolean): MarkedReview {
  const sides = game.notes.rival === 'human' ? (['player', 'rival'] as const) : (['player'] as const);
  const worst = sides
    .flatMap((side) => review.mistakes[side].map((mistake) => ({ ...mistake, side })))
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .filter(({ round }, at, all) => all.findIndex((other) => other.round === round) === at)
    .slice(0, MOMENTS);
  const past = game.branch(game.start, game.played());
  const marks = new Map<number, Mark[]>();
  const moments = worst.map(({ round, side, played, better, cost }) => {
    past.seek(round - 1);
    marks.set(past.at, markAction(past.state, past.state[side], better));
    const who = side === 'player' ? 'M' : 'L';
    return {
      at: past.at,
      text: `Round ${round}: ${who} chose ${played}, costing ${points(cost)}; ${better} was better.`,
    };
  });
  return {
    chances: review.chances,
    moments,
    summary: summaryOf(review, isExact),
    marksAt: (at) => marks.get(at) ?? [],
  };
}
