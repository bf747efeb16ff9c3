import { createRng, type Rng } from '../../../rng.ts';
import { ApproachGuide } from './guides/approach.ts';
import { PackingGuide } from './guides/packing.ts';
import { Plan } from './guides/plan.ts';
import { Precedence } from './guides/precedence.ts';
import { ScatterGuide } from './guides/scatter.ts';
import { UnpackGuide } from './guides/unpack.ts';
import { Assignment } from './model/assignment.ts';
import { Nearest } from './model/estimate.ts';
import { Fess } from './search/fess.ts';
import type { Hunt } from './search/hunt.ts';
import { PushSearch } from './search/push-search.ts';
import type { Weights } from './search/tree.ts';
import type { Way } from './search/way.ts';

/** One try at a level, in about `work` units. Each `round` does it a little differently. */
export type Attempt = (hunt: Hunt, work: number, round: number) => Generator<void>;

/** Keeps close to the advisors; or goes for the best features, whoever advised the move. */
const OBEDIENT: Weights = { distinct: 1, common: 3 };
const CURIOUS: Weights = { distinct: 0, common: 2 };
const GREEDY: Weights = { distinct: 0, common: 0 };

/** With more boxes than this, an assignment for every single push takes too long. */
const MANY = 64;

/** The choices of a round. Round 0 takes the first option each time, round 1 the last, and the others draw lots. */
function choicesFor(round: number): { rng: Rng; pick: <Option>(...options: Option[]) => Option } {
  const rng = createRng(round, 'sokoban solver');
  return { rng, pick: (...options) => options[round < 2 ? round * (options.length - 1) : rng.below(options.length)] };
}

/** Finds an order to pack the goals in by unpacking them, and follows it. */
export function* followPlan(hunt: Hunt, work: number, round: number): Generator<void> {
  const { push, pull } = hunt;
  const { rng, pick } = choicesFor(round);
  const style = {
    haul: pick(4, 1, 8, 4),
    share: pick(0.5, 0.3, 0.9, 0.5),
    usesUp: pick(false, true),
    noise: pick(1, 5, 5, 1),
  };
  const unpacking = hunt.open(new Fess(pull, new UnpackGuide(pull, style, rng), OBEDIENT));
  yield* hunt.run([unpacking], work * 0.4, () => pull.position.boxes.every((cell) => cell <= 0));
  const best = unpacking.best();
  if (best === 0) return hunt.close(unpacking);

  const rest = unpacking.tree.boxes(best);
  const isLoose = pick(false, true, false, false);
  const plan = new Plan(push, unpacking.path(best), rest, !isLoose && rest.some((cell) => cell <= 0));
  const order = isLoose ? new Precedence(push, plan) : plan;
  yield* plan.survey();
  if (order instanceof Precedence) yield* order.survey();
  yield* hunt.hotspots.survey();
  const manner = {
    drift: pick(-1, 1, -1),
    isWary: pick(false, true, false, false),
    strayPrice: pick(1, 1, 0),
    explores: pick(false, true),
  };
  const guide = new PackingGuide(push.course, plan, order, hunt.hotspots, manner);
  const packing = hunt.open(new Fess(push, guide, pick(OBEDIENT, CURIOUS, CURIOUS, OBEDIENT)));
  yield* hunt.run([packing], work);
  hunt.close(unpacking, packing);
}

/** One side scatters its boxes. Then each side in turn heads for the best position that the other has reached. */
export function* frontToFront(hunt: Hunt, work: number, round: number): Generator<void> {
  const { pick } = choicesFor(round);
  const turns = pick(4, 4, 3, 6);
  const weights = pick(CURIOUS, GREEDY);
  const prices = { box: pick(4, 0, 12), zone: pick(8, 8, 16), loop: pick(6, 0) };
  let way: Way = pick(hunt.pull, hunt.push);
  const searches = [hunt.open(new Fess(way, new ScatterGuide(way.course, pick(2, 2, 32)), weights))];
  for (const search of searches) {
    yield* hunt.run([search], work / turns);
    const best = search.best();
    if (best === 0 || searches.length === turns) break;
    const aims = search.tree.boxes(best);
    way = way === hunt.push ? hunt.pull : hunt.push;
    yield* way.course.tabulate(aims);
    searches.push(hunt.open(new Fess(way, new ApproachGuide(way.course, aims, prices), weights)));
  }
  hunt.close(...searches);
}

/** Goes a push at a time from both ends, with the cheapest tests only. On a cramped level, numbers count for most. */
export function* pushByPush(hunt: Hunt, work: number, round: number): Generator<void> {
  const { pick } = choicesFor(round);
  const thrift = pick(0, 0.05, 0.2, 0.5);
  const searches: PushSearch[] = [];
  for (const way of [hunt.push, hunt.pull]) {
    const { course } = way;
    yield* course.tabulate(course.targets);
    const estimate = course.targets.length > MANY ? new Nearest(course, true) : new Assignment(course, course.targets);
    searches.push(hunt.open(new PushSearch({ ...way, estimate, thrift, isHasty: true })));
  }
  yield* hunt.run(searches, work);
  hunt.close(...searches);
}
