import { GAME_IDS, GAMES } from '@gridwise/core/frontend';
import { gameLaunch } from '../launch/from-flags.ts';
import type { Frontend, Services } from '../launch/frontend.ts';
import type { Launch } from '../launch/launch.ts';
import { watchSaves } from '../launch/watch.ts';
import { lineReader } from '../terminal/lines.ts';
import { listenForSuspend } from '../terminal/signals.ts';
import { PlainGame } from './plain-game.ts';
import { type Ask, chooseFromFolder } from './shelf.ts';

async function chooseGame(ask: Ask): Promise<Launch | null> {
  for (const [at, id] of GAME_IDS.entries())
    console.log(`${at + 1}. ${GAMES[id].about.title}: ${GAMES[id].about.blurb}`);
  const numbers = GAME_IDS.map((_, at) => at + 1);
  for (;;) {
    const line = await ask(`Game (${numbers.slice(0, -1).join(', ')} or ${numbers.length}; q to quit): `);
    if (line === null) return null;
    const game = GAME_IDS.find((id, at) => line === String(at + 1) || line.toLowerCase() === id);
    if (game) return gameLaunch(game);
  }
}

export async function open(given: Launch | null, services: Services, input: NodeJS.ReadStream): Promise<Frontend> {
  const nextLine = lineReader(input);
  let game: PlainGame | null = null;
  let stopWatching: (() => void) | undefined;
  let isAsking = false;
  let isClosed = false;
  listenForSuspend(async (sleep) => {
    await game?.flush();
    sleep();
  });

  const ask: Ask = async (prompt) => {
    process.stdout.write(prompt);
    isAsking = true;
    const line = (await nextLine())?.trim();
    if (isClosed) return null;
    isAsking = false;
    // Only a terminal echoes the end of the line.
    if (line === undefined || !input.isTTY || !process.stdout.isTTY) console.log();
    return line === undefined || /^(q|quit|exit)$/i.test(line) ? null : line;
  };

  async function run(): Promise<void> {
    const launch = await chooseFromFolder(given ?? (await chooseGame(ask)), services.progress, ask);
    if (!launch) return;
    const playing = new PlainGame(launch, services);
    game = playing;
    let turn = playing.start();
    const { watch } = launch;
    stopWatching =
      watch &&
      watchSaves(watch.path, () => {
        turn = turn.then(async () => {
          console.log('\nThe file has changed.');
          await playing.switchTo(watch.reload);
          process.stdout.write(playing.prompt);
        });
      });
    for (await turn; !playing.isOver; await turn) {
      const line = await ask(playing.prompt);
      if (line === null) return;
      turn = turn.then(() => playing.answer(line));
    }
  }

  return {
    done: run(),
    async close() {
      isClosed = true;
      if (isAsking) console.log();
      stopWatching?.();
      await game?.close();
    },
  };
}
