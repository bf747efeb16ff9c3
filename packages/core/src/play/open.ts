import type { GameId } from '../game.ts';
import { fail, ok, type Result } from '../result.ts';
import { readRecord } from '../session/record.ts';
import type { Timeline } from '../session/timeline.ts';
import type { Opening } from './opening.ts';
import type { Host, Play } from './play.ts';
import { replayStage } from './replay.ts';
import { openShell } from './shell.ts';
import type { Room, Stage } from './stage.ts';

type Loading = Promise<Result<Stage>>;

/** Each game's code loads when it is first played, which keeps the start quick and the first page small. */
const OPENERS = {
  fifteen: () => import('./fifteen/open.ts'),
  race: () => import('./race/open.ts'),
  sokoban: () => import('./sokoban/index.ts'),
} satisfies Record<GameId, unknown>;

async function load(room: Room, opening: Opening): Loading {
  switch (opening.kind) {
    case 'fifteen':
      return (await OPENERS.fifteen()).openFifteen(room, opening);
    case 'race':
      return (await OPENERS.race()).openRace(room, opening);
    case 'sokoban':
      return (await OPENERS.sokoban()).openCollection(room, opening);
    case 'endless':
      return (await OPENERS.sokoban()).openEndless(room, opening.difficulty);
    case 'daily':
      return (await OPENERS[opening.game]()).openDaily(room);
    case 'replay': {
      const timeline = readRecord(opening.record);
      if (!timeline.ok) return fail(`this game can't be replayed: ${timeline.error}`);
      const takeOver = async (game: Timeline): Loading => (await OPENERS[game.game.id]()).takeOver(room, game as never);
      return timeline.value.moves.length === 0
        ? takeOver(timeline.value)
        : ok(replayStage(room, timeline.value, takeOver));
    }
  }
}

/** Starts or resumes a game, or says why it can't be played. */
export function openPlay(opening: Opening, host: Host): Promise<Result<Play>> {
  return openShell(host, (room) => load(room, opening));
}
