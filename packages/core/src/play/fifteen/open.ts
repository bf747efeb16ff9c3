import { frameSize, isWon } from '../../games/fifteen/frame.ts';
import { whyUnsolvable } from '../../games/fifteen/parity.ts';
import { whyBadSize, whyMalformed } from '../../games/fifteen/parse.ts';
import { type FifteenSetup, type FifteenState, fifteen } from '../../games/fifteen/rules.ts';
import type { Direction } from '../../grid.ts';
import { fail, ok, type Result } from '../../result.ts';
import { MAX_GAMES } from '../../session/session.ts';
import { Timeline } from '../../session/timeline.ts';
import { type Autosave, openAutosave } from '../autosave.ts';
import type { FifteenOpening } from '../opening.ts';
import { nextSeed, randomSeed, today } from '../seeds.ts';
import type { Room, Stage } from '../stage.ts';
import { Table } from '../table.ts';
import { tableStage } from '../table-stage.ts';
import { fifteenMode } from './mode.ts';

type FifteenGame = Timeline<FifteenState, Direction>;
type Saves = Autosave<FifteenState, Direction>;

/** Uniform 4x4 shuffles are harder than classic ones, so they have their own games and personal bests. */
function nameOf({ rows = 4, columns = rows, shuffle }: FifteenSetup): string {
  return `${rows}x${columns}${shuffle === 'uniform' && rows === 4 && columns === 4 ? ' uniform' : ''}`;
}

function openSaves({ progress }: Room, name: string): Promise<Saves> {
  return openAutosave(progress.vault, `fifteen-${name.replace(' ', '-')}.json`);
}

/** Puts `fresh` on the board, or else the saved game. */
function stage(room: Room, saves: Saves, fresh: FifteenGame | null, name: string, deal: (table: Table) => void): Stage {
  const table = new Table(room, fifteen, saves, fresh ? [...saves.loaded, fresh].slice(-MAX_GAMES) : saves.loaded);
  if (fresh) table.save();
  else if (table.session.timeline.at > 0 && table.isPlaying) table.say('Going on with your saved game.');
  return tableStage(
    table,
    fifteenMode(table, name, () => deal(table)),
  );
}

/** A seed starts anew. Without one the saved game goes on, unless `given` is another board. */
async function openSize(room: Room, setup: FifteenSetup, given: FifteenGame | null, seed?: number): Promise<Stage> {
  const name = nameOf(setup);
  const saves = await openSaves(room, name);
  let dealt = seed ?? randomSeed();
  const last = saves.loaded.at(-1);
  const isOpen = last !== undefined && (room.isReload || !isWon(last.state.frame));
  const goesOn =
    seed === undefined && isOpen && (!given || fifteen.writeStart(given.start) === fifteen.writeStart(last.start));
  const fresh = given ?? new Timeline(fifteen, fifteen.start(setup, dealt));
  return stage(room, saves, goesOn ? null : fresh, name, (table) => {
    dealt = nextSeed(dealt);
    table.session.begin(fifteen.start(setup, dealt));
    table.say('A new game. U takes that back.');
  });
}

async function openBoard(room: Room, game: FifteenGame, seed?: number): Promise<Result<Stage>> {
  const { width: columns, height: rows } = frameSize(game.start.frame);
  game.notes.custom = true;
  return ok(await openSize(room, { rows, columns }, game, seed));
}

export async function openFifteen(room: Room, opening: FifteenOpening): Promise<Result<Stage>> {
  const { rows = 4, columns = rows, shuffle, frame, seed } = opening;
  const fault = frame ? (whyMalformed(frame) ?? whyUnsolvable(frame)) : whyBadSize(rows, columns);
  if (fault) return fail(fault);
  if (frame) return openBoard(room, new Timeline(fifteen, fifteen.start({ frame }, 0)), seed ?? randomSeed());
  return ok(await openSize(room, { rows, columns, shuffle }, null, seed));
}

export function takeOver(room: Room, game: FifteenGame): Promise<Result<Stage>> {
  return openBoard(room, game, game.at > 0 ? randomSeed() : undefined);
}

export async function openDaily(room: Room): Promise<Result<Stage>> {
  const { date, seed } = today();
  const saves = await openSaves(room, `daily ${date}`);
  const start = fifteen.start({ shuffle: 'uniform' }, seed);
  const fresh = saves.loaded.length > 0 ? null : new Timeline(fifteen, start, { title: `Daily puzzle, ${date}` });
  return ok(stage(room, saves, fresh, '4x4', () => room.go(() => openFifteen(room, { kind: 'fifteen' }))));
}
