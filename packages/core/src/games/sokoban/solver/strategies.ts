import { createRng } from '../../../rng.ts';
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
import type { Way } from './search/way.ts';
import { T } from './tune.ts';

/** One try at a level, in about `work` units. Each `round` does it a little differently. */
export type Attempt = (hunt: Hunt, way: Way, work: number, round: number) => Generator<void>;

/** Finds an order to pack the targets in by unpacking them, and follows it. */
export function* followPlan(hunt: Hunt, way: Way, work: number, round: number): Generator<void> {
  const back = hunt.opposite(way);
  const style = {
    haul: T.haul ?? [4, 8, 1][round % 3],
    usesUp: !T.gone,
    share: T.share ?? 0.5,
    noise: T.noise ?? (round === 0 ? 0 : 4),
  };
  const unpacking = hunt.open(new Fess(back, new UnpackGuide(back, style, createRng(T.seed ?? round, 'unpack'))));
  unpacking.tree.w1 = 1;
  unpacking.tree.w2 = 2;
  yield* hunt.run([unpacking], work * (T.ub ?? 0.25), () => back.position.boxes.every((cell) => cell <= 0));
  if (T.only && back.position.boxes.every((cell) => cell <= 0)) hunt.outcome = [];
  const best = unpacking.best();
  if (best === 0) return hunt.close(unpacking);
  const rest = unpacking.tree.boxes(best);
  const parking = T.loose ? false : T.park !== undefined ? !!T.park : rest.some((cell) => cell <= 0);
  const plan = new Plan(way, unpacking.tree.path(best), rest, parking);
  yield* plan.survey();
  const order = T.loose ? new Precedence(way, plan) : plan;
  if (order !== plan) yield* order.survey();
  const packing = hunt.open(
    new Fess(way, new PackingGuide(way.course, plan, order, yield* hunt.hotspotsOf(way), T.sign ?? -1)),
  );
  yield* hunt.run([packing], work);
  T.log?.(hunt, unpacking, packing, plan);
  hunt.close(unpacking, packing);
}

/** Scatters the boxes from the far end, and heads for the most open position that this reaches. */
export function* meetScattered(hunt: Hunt, way: Way, work: number, round: number): Generator<void> {
  const back = hunt.opposite(way);
  const scattering = hunt.open(new Fess(back, new ScatterGuide(back.course, T.ss ?? round % 2)));
  yield* hunt.run([scattering], work * (T.ub ?? 0.3));
  const best = scattering.best();
  if (best === 0) return hunt.close(scattering);
  const approach = hunt.open(new Fess(way, new ApproachGuide(way.course, scattering.tree.boxes(best), T.st ?? 0)));
  yield* hunt.run([approach], work * (1 - (T.ub ?? 0.3)));
  T.log?.(hunt, scattering, approach);
  hunt.close(scattering, approach);
}

/** Heads for the targets from both ends at once. */
export function* fromBothEnds(hunt: Hunt, _way: Way, work: number, round: number): Generator<void> {
  const searches = [hunt.push, hunt.pull].map((way) =>
    hunt.open(new Fess(way, new ApproachGuide(way.course, way.course.targets, T.st ?? [10, 8, 13][round % 3]))),
  );
  yield* hunt.run(searches, work);
  T.log?.(hunt, ...searches);
  hunt.close(...searches);
}

/** Like `meetScattered`, but each side in turn then heads for the best position that the other has reached. */
export function* frontToFront(hunt: Hunt, first: Way, work: number, round: number): Generator<void> {
  let way = hunt.opposite(first);
  const searches = [hunt.open(new Fess(way, new ScatterGuide(way.course, T.ss ?? round % 2)))];
  for (let turn = 0; ; turn++) {
    const search = searches[turn];
    yield* hunt.run([search], work / T.turns);
    const best = search.best();
    if (best === 0 || turn + 1 === T.turns) break;
    way = hunt.opposite(way);
    searches.push(hunt.open(new Fess(way, new ApproachGuide(way.course, search.tree.boxes(best), T.st ?? 8))));
  }
  hunt.close(...searches);
}

export function* pushByPush(hunt: Hunt, _way: Way, work: number, round: number): Generator<void> {
  const searches = [hunt.push, hunt.pull].map((way) => {
    const estimate = T.est ? new Assignment(way.course, way.course.targets) : new Nearest(way.course, false);
    return hunt.open(new PushSearch({ ...way, estimate, thrift: T.thrift ?? 0.25 }));
  });
  yield* hunt.run(searches, work);
  hunt.close(...searches);
}
