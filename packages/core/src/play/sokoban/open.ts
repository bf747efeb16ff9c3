import type { SokobanLevel } from '../../games/sokoban/level.ts';
import { type SokobanMove, type SokobanState, sokoban } from '../../games/sokoban/rules.ts';
import { fingerprint, levelSlotName } from '../../progress/slot.ts';
import { fail, ok, type Result } from '../../result.ts';
import { MAX_GAMES } from '../../session/session.ts';
import { Timeline } from '../../session/timeline.ts';
import { count } from '../../words.ts';
import { openAutosave } from '../autosave.ts';
import { type Binding, bind } from '../bindings.ts';
import type { ListedLevel, SokobanOpening } from '../opening.ts';
import type { Room, Stage } from '../stage.ts';
import { Table } from '../table.ts';
import { tableStage } from '../table-stage.ts';
import { type Setting, sokobanMode } from './mode.ts';

/** Opens a level where its last game stopped, or afresh if that was won. `played` starts a new game with those moves. */
export async function openLevel(
  room: Room,
  level: SokobanLevel,
  title: string | undefined,
  setting: Setting,
  played: readonly SokobanMove[] = [],
): Promise<Result<Stage>> {
  const saves = await openAutosave<SokobanState, SokobanMove>(room.progress.vault, levelSlotName(level));
  const fresh = new Timeline(sokoban, sokoban.start(level, 0), { title });
  // A save may come from a copy of the level with another margin, so its moves are laid on this one.
  const games = saves.loaded.map((saved) => saved.movedTo(fresh.start));
  const isWon = !room.isReload && games.length > 0 && sokoban.status(games[games.length - 1].state) === 'solved';
  if (games.length === 0 || isWon || played.length > 0) games.push(fresh);
  const table = new Table(room, sokoban, saves, games.slice(-MAX_GAMES));
  const stage = tableStage(table, sokobanMode(table, setting));
  if (played.length > 0) {
    table.noteHelp();
    table.session.adopt(played);
  } else if (isWon) table.say('You have solved this level. U brings that game back.');
  else if (table.session.timeline.at > 0 && table.isPlaying) table.say('Going on with your saved game.');
  return ok(stage);
}

export function takeOver(room: Room, game: Timeline<SokobanState, SokobanMove>): Promise<Result<Stage>> {
  const { title } = game.notes;
  const setting = { subtitle: title ?? 'A shared level', level: null, solutions: [], bindings: () => [] };
  return openLevel(room, game.start, title, setting, game.played());
}

function subtitleOf({ title, author }: ListedLevel, index: number, total: number): string {
  const isNumberOnly = title === null || new RegExp(`^(level )?${index + 1}$`, 'i').test(title);
  const place = total > 1 || isNumberOnly ? `Level ${index + 1} of ${total}` : '';
  return [place, isNumberOnly ? '' : title].filter(Boolean).join(': ') + (author ? `, by ${author}` : '');
}

export async function openCollection(room: Room, { levels, index: wanted }: SokobanOpening): Promise<Result<Stage>> {
  const first = levels.find(({ level }) => level)?.level;
  if (!first) return fail('there is no valid level to play');
  const bookmark = `collection-${fingerprint(`${levels.length} ${levelSlotName(first)}`)}`;
  const validAfter = (from: number): number => levels.findIndex(({ level }, at) => at > from && level);
  const marked = room.progress.place(bookmark) ?? -1;
  const index = wanted ?? (levels[marked]?.level ? marked : validAfter(-1));
  const listed = levels[index];
  if (!listed) return fail(`there is no level ${index + 1}: the collection has ${count(levels.length, 'level')}`);
  if (!listed.level) return fail(`level ${index + 1} is broken`);
  const [next, previous] = [validAfter(index), levels.findLastIndex(({ level }, at) => at < index && level)];
  const go = (to: number) => (): void => room.go(() => openCollection(room, { kind: 'sokoban', levels, index: to }));
  const browse = (): void => room.request({ kind: 'levels' });
  if (levels.length > 1 && index !== Math.max(marked, 0)) room.progress.setPlace(bookmark, index);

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

  return openLevel(room, listed.level, listed.title ?? undefined, {
    subtitle: subtitleOf(listed, index, levels.length),
    level: { index, count: levels.length },
    solutions: listed.solutions.map(({ moves }) => moves),
    bindings,
    onSolved: () => next >= 0 && room.progress.setPlace(bookmark, next),
  });
}
