import type { ActivityContext } from '../../../play/activity.ts';
import { type Binding, bind } from '../../../play/bindings.ts';
import { collectionPlace } from '../../../play/start.ts';

/** Remembers the shipped collection in which the player goes on: the one in play, or its sequel. */
export function noteCollection({ start, progress }: ActivityContext, isSequel: boolean = false): void {
  if (start.source?.index === undefined) return;
  const [name, index] = [collectionPlace(start.game), start.source.index + Number(isSequel)];
  if (index !== (progress.place(name) ?? 0)) progress.setPlace(name, index);
}

/** The way on to the next shipped collection, if solving the level of this number leads there. */
export function sequelBinding(context: ActivityContext, number: number): Binding | undefined {
  const { game, source } = context.start;
  const sequel = source?.sequel;
  if (sequel?.after !== number) return undefined;
  return bind('continue', `on to the ${sequel.title}`, () =>
    context.open(async () => ({ game, source: await sequel.load() })),
  );
}
