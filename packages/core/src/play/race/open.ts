import { generateMaze } from '../../games/race/generator/index.ts';
import { beginRace, race } from '../../games/race/rules.ts';
import type { RaceMove, RaceState } from '../../games/race/state.ts';
import { RIVAL_NAMES } from '../../games/race/strategy.ts';
import { fingerprint } from '../../progress/slot.ts';
import { fail, ok, type Result } from '../../result.ts';
import { Timeline } from '../../session/timeline.ts';
import { openAutosave } from '../autosave.ts';
import { MAX_STARTS, type RaceOpening } from '../opening.ts';
import { nextSeed, randomSeed, today } from '../seeds.ts';
import type { Room, Stage } from '../stage.ts';
import { Table } from '../table.ts';
import { tableStage } from '../table-stage.ts';
import { type RaceSetting, raceMode } from './mode.ts';

type RaceGame = Timeline<RaceState, RaceMove>;

const RANDOM_MAZE = 'random-maze';

function isOver({ state, notes }: RaceGame, races: number): boolean {
  return race.status(state) !== 'playing' && (notes.legs ?? []).length + 1 >= races;
}

/** Puts the latest saved race that `fits` on the board, or else `fresh`. Other unfinished ones stay saved. */
async function openGame(
  room: Room,
  fresh: RaceGame,
  setting: RaceSetting,
  fits: (saved: RaceGame) => boolean,
): Promise<Result<Stage>> {
  const { maze, jumpChance } = fresh.start;
  const { title, rival, races } = setting;
  const name = `race-${fingerprint(`${maze.width} ${jumpChance} ${rival} ${races} ${maze.cells}`)}.json`;
  const saves = await openAutosave<RaceState, RaceMove>(room.progress.vault, name);
  const isOpen = (saved: RaceGame): boolean =>
    !isOver(saved, races) || (room.isReload && saved === saves.loaded.at(-1));
  const game = saves.loaded.findLast((saved) => isOpen(saved) && fits(saved)) ?? fresh;
  saves.leave(saves.loaded.filter((saved) => saved !== game && saved.at > 0 && !isOver(saved, races)));
  Object.assign(game.notes, { title, rival });
  const table = new Table(room, race, saves, [game]);
  table.save();
  if (game !== fresh && game.at > 0 && table.isPlaying) table.say('Going on with your saved race.');
  return ok(tableStage(table, raceMode(table, setting)));
}

/** A random maze is remembered by its seed, so that it comes back with its saved race. */
export async function openRace(room: Room, opening: RaceOpening): Promise<Result<Stage>> {
  const { jumpChance, rival = 'master', match = 0, seed } = opening;
  if (!Number.isInteger(match) || match < 0 || match > MAX_STARTS) {
    return fail(`a match has from 1 to ${MAX_STARTS} starts, not ${match}`);
  }
  const mazeSeed = seed ?? room.progress.place(RANDOM_MAZE) ?? randomSeed();
  const maze = opening.maze ? ok(opening.maze) : generateMaze({ seed: mazeSeed });
  const start = maze.ok ? beginRace({ maze: maze.value, jumpChance }, seed ?? randomSeed()) : maze;
  if (!start.ok) return start;
  if (!opening.maze) room.progress.setPlace(RANDOM_MAZE, mazeSeed);
  const nextMaze = (): void => room.go(() => openRace(room, { ...opening, seed: nextSeed(mazeSeed) }));
  const setting = {
    title: opening.title ?? (opening.maze ? 'Your maze' : 'A random maze'),
    rival,
    races: 2 * match,
    nextMaze: opening.maze ? undefined : nextMaze,
  };
  return openGame(room, new Timeline(race, start.value), setting, () => seed === undefined);
}

/** A shared maze names no rival, and is played like any other. A shared race keeps its start and its jumps. */
export function takeOver(room: Room, game: RaceGame): Promise<Result<Stage>> {
  const { maze, jumpChance, seed } = game.start;
  const { title = 'A shared maze', rival: named } = game.notes;
  if (named === undefined && game.at === 0) return openRace(room, { kind: 'race', maze, jumpChance, title });
  const rival = [...RIVAL_NAMES, 'human' as const].find((name) => name === named) ?? 'master';
  return openGame(room, game, { title, rival, races: 0 }, (saved) => game.at === 0 && saved.start.seed === seed);
}

export async function openDaily(room: Room): Promise<Result<Stage>> {
  const { date, seed } = today();
  const maze = generateMaze({ seed });
  if (!maze.ok) return maze;
  const setting = { title: `Daily race, ${date}`, rival: 'master' as const, races: 0 };
  return openGame(room, new Timeline(race, race.start({ maze: maze.value }, seed)), setting, () => true);
}
