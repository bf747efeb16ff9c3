import type { ActivityContext, Loading } from '../../../play/activity.ts';
import { openAutosave } from '../../../play/autosave.ts';
import { type Binding, bind } from '../../../play/bindings.ts';
import { LiveGame } from '../../../play/live-game.ts';
import { playing } from '../../../play/playing.ts';
import { fingerprint } from '../../../progress/slot-name.ts';
import { fail, ok } from '../../../result.ts';
import { MAX_GAMES } from '../../../session/session.ts';
import { Timeline } from '../../../session/timeline.ts';
import { count } from '../../../words.ts';
import type { SokobanLevel } from '../level.ts';
import { type SokobanMove, type SokobanState, sokoban } from '../rules.ts';
import { levelSlotName } from '../saves.ts';
import { type Setting, sokobanController } from './controller.ts';

/** A level of a collection, as `@gridwise/levels` reads it. `level` is null where it is broken. */
export interface ListedLevel {
  readonly title: string | null;
  readonly author: string | null;
  readonly level: SokobanLevel | null;
  /** Plain LURD. Those that solve the level give its par. */
  readonly solutions: readonly { readonly moves: string }[];
}

/** Opens a level where its last game stopped, or afresh if that was won. `played` starts a new game with those moves. */
export async function openLevel(
  context: ActivityContext,
  level: SokobanLevel,
  title: string | undefined,
  setting: Setting,
  played: readonly SokobanMove[] = [],
): Loading {
  const saves = await openAutosave<SokobanState, SokobanMove>(context.progress.saveStore, levelSlotName(level));
  const fresh = new Timeline(sokoban, sokoban.start(level, 0), { title });
  // A save may come from a copy of the level with another margin, so its moves are laid on this one.
  const games = saves.loaded.map((saved) => saved.movedTo(fresh.start));
  const isWon = !context.isReload && games.length > 0 && sokoban.status(games[games.length - 1].state) === 'solved';
  if (games.length === 0 || isWon || played.length > 0) games.push(fresh);
  const live = new LiveGame(context, sokoban, saves, games.slice(-MAX_GAMES));
  const activity = playing(live, sokobanController(live, setting));
  if (played.length > 0) {
    live.noteHelp();
    live.session.adopt(played);
  } else if (isWon) live.say('You have solved this level. {undo} brings that game back.');
  else if (live.session.timeline.at > 0 && live.isPlaying) live.say('Going on with your saved game.');
  return ok(activity);
}

export function takeOver(context: ActivityContext, game: Timeline<SokobanState, SokobanMove>): Loading {
  const { title } = game.notes;
  const setting = { subtitle: title ?? 'A shared level', level: null, solutions: [], bindings: () => [] };
  return openLevel(context, game.start, title, setting, game.played());
}

function subtitleOf({ title, author }: ListedLevel, index: number, total: number): string {
  const isNumberOnly = title === null || new RegExp(`^(level )?${index + 1}$`, 'i').test(title);
  const place = total > 1 || isNumberOnly ? `Level ${index + 1} of ${total}` : '';
  return [place, isNumberOnly ? '' : title].filter(Boolean).join(': ') + (author ? `, by ${author}` : '');
}

export async function openCollection(
  context: ActivityContext,
  levels: readonly ListedLevel[],
  number?: number,
): Loading {
  const first = levels.find(({ level }) => level)?.level;
  if (!first) return fail('there is no valid level to play');
  const bookmark = `collection-${fingerprint(`${levels.length} ${levelSlotName(first)}`)}`;
  const validAfter = (from: number): number => levels.findIndex(({ level }, at) => at > from && level);
  const marked = context.progress.place(bookmark) ?? -1;
  const index = number ? number - 1 : levels[marked]?.level ? marked : validAfter(-1);
  const listed = levels[index];
  if (!listed) return fail(`there is no level ${index + 1}: the collection has ${count(levels.length, 'level')}`);
  if (!listed.level) return fail(`level ${index + 1} is broken`);
  const [next, previous] = [validAfter(index), levels.findLastIndex(({ level }, at) => at < index && level)];
  const go = (to: number) => (): void => context.go(() => openCollection(context, levels, to + 1));
  const browse = (): void => context.request({ kind: 'levels' });
  context.settle({ level: index + 1 });
  if (levels.length > 1 && index !== Math.max(marked, 0)) context.progress.setPlace(bookmark, index);

  function bindings(isSolved: boolean): Binding[] {
    if (levels.length === 1) return [bind('levels', 'levels', browse)];
    const onward = next < 0 ? bind('continue', 'choose a level', browse) : bind('continue', 'next level', go(next));
    return [
      ...(isSolved ? [{ ...onward, primary: true }] : []),
      bind('levels', 'levels', browse, { primary: true }),
      bind('next-level', 'next level', go(next), { enabled: next >= 0 }),
      bind('previous-level', 'previous level', go(previous), { enabled: previous >= 0 }),
    ];
  }

  return openLevel(context, listed.level, listed.title ?? undefined, {
    subtitle: subtitleOf(listed, index, levels.length),
    level: { index, count: levels.length },
    solutions: listed.solutions.map(({ moves }) => moves),
    bindings,
    onSolved: () => next >= 0 && context.progress.setPlace(bookmark, next),
  });
}
