import type { GameId } from '../game.ts';
import { fail, type Result } from '../result.ts';
import { readRecord } from '../session/record.ts';
import type { Timeline } from '../session/timeline.ts';
import { dailyFifteen, openFifteen, takeOverFifteen } from './fifteen/open.ts';
import type { Opening } from './opening.ts';
import type { Host, Play } from './play.ts';
import { dailyRace, openRace, takeOverRace } from './race/open.ts';
import { replayStage } from './replay.ts';
import { openShell } from './shell.ts';
import { dailySokoban, openEndless } from './sokoban/generated.ts';
import { openCollection, takeOverSokoban } from './sokoban/open.ts';
import type { Room, Stage } from './stage.ts';

type Loading = Promise<Result<Stage>>;

const DAILY: Readonly<Record<GameId, (room: Room) => Loading>> = {
  fifteen: dailyFifteen,
  race: dailyRace,
  sokoban: dailySokoban,
};

const TAKE_OVER = { fifteen: takeOverFifteen, race: takeOverRace, sokoban: takeOverSokoban };

async function load(room: Room, opening: Opening): Loading {
  switch (opening.kind) {
    case 'fifteen':
      return openFifteen(room, opening);
    case 'race':
      return openRace(room, opening);
    case 'sokoban':
      return openCollection(room, opening);
    case 'endless':
      return openEndless(room, opening.difficulty);
    case 'daily':
      return DAILY[opening.game](room);
    case 'replay': {
      const timeline = readRecord(opening.record);
      if (!timeline.ok) return fail(`this game can't be replayed: ${timeline.error}`);
      const takeOver = (game: Timeline): Loading => TAKE_OVER[game.game.id](room, game as never);
      if (timeline.value.moves.length === 0) return takeOver(timeline.value);
      return { ok: true, value: replayStage(room, timeline.value, takeOver) };
    }
  }
}

/** Starts or resumes a game, or says why it can't be played. */
export function openPlay(opening: Opening, host: Host): Promise<Result<Play>> {
  return openShell(host, (room) => load(room, opening));
}
