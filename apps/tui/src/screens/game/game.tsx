import { openPlay, type Play, type Request, type View } from '@gridwise/core/frontend';
import { readMoves } from '@gridwise/levels';
import { Refusal } from '../../cli/refusal.ts';
import { atLevel, type Launch } from '../../launch/launch.ts';
import { watchSaves } from '../../launch/watch.ts';
import { levelBrowser } from '../levels/browser.tsx';
import { promptScreen } from '../prompt.tsx';
import type { Screen, Shell } from '../shell.ts';
import { type BoardPane, boardPane } from './board-pane.tsx';
import { GamePage } from './game-page.tsx';
import { helpScreen } from './help.ts';
import { shareScreen } from './share.ts';

/** Resolves at the next level, or at a search that can be cancelled. A key that Play queued could open a screen late. */
function loaded(play: Play): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      stop();
      resolve();
    };
    const stop = play.subscribe(() => play.view().search && done());
    if (play.view().search) done();
    else void play.settled().then(done);
  });
}

/** Opens a game on top of the screens. It throws a `Refusal` where the game can't be opened. */
export async function startGame(shell: Shell, first: Launch): Promise<void> {
  let launch = first;
  let play: Play;
  let pane: BoardPane;
  let isClosed = false;
  let notice: View['message'] = first.remark ? { tone: 'plain', text: first.remark } : null;

  async function load(next: Launch): Promise<void> {
    await shell.saved();
    const opened = await openPlay(next.opening, { ...shell.services, request });
    if (!opened.ok) throw new Refusal(opened.error);
    [launch, play, pane] = [next, opened.value, boardPane(shell, opened.value)];
  }

  /** The new game opens before the old one closes, so a refusal loses nothing. */
  async function switchTo(next: Launch): Promise<void> {
    const old = play;
    await old.flush();
    await load(next);
    await old.close();
  }

  async function reload(): Promise<void> {
    if (!launch.watch || isClosed) return;
    try {
      await switchTo(await launch.watch.reload(play.view().level?.index));
      notice = { tone: 'good', text: 'Reloaded the file.' };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice = { tone: 'warning', text: error.message.split('\n')[0] };
    }
  }

  function enterMoves(text: string): string | null {
    const moves = readMoves(text);
    if (moves.ok) play.enterMoves(moves.value);
    return moves.ok ? null : `These are not moves: ${moves.error}`;
  }

  function askForMoves(): Screen {
    return promptScreen(shell, {
      title: 'Paste moves',
      about: 'Paste or type Sokoban moves as LURD: l, u, r and d, with capitals for pushes.',
      verb: 'play them',
      submit(text) {
        const fault = enterMoves(text);
        if (fault) throw new Refusal(fault);
        shell.pop();
      },
    });
  }

  function request(asked: Request): void {
    const { collection } = launch;
    if (asked.kind === 'quit') shell.pop();
    else if (asked.kind === 'help') shell.push(helpScreen(shell, play.view(), pane.isLarge()));
    else if (asked.kind === 'share') shell.push(shareScreen(shell, asked.code, asked.lurd));
    else if (asked.kind === 'paste') shell.push(askForMoves());
    else if (collection) {
      const browser = levelBrowser(shell, collection, play.view().level?.index ?? 0, play.flush(), async (index) => {
        await switchTo(atLevel(launch, index));
        shell.pop();
      });
      shell.push(browser);
    }
  }

  await load(first);
  const stopWatching = first.watch && watchSaves(first.watch.path, () => shell.perform(reload));
  shell.push({
    key(key) {
      if (notice?.tone !== 'warning' || !launch.watch) notice = null;
      play.press(key);
      return loaded(play);
    },
    paste(text) {
      const { game } = play.view();
      if (!launch.watch) notice = null;
      const fault = game === 'sokoban' ? enterMoves(text) : null;
      if (fault) notice = { tone: 'warning', text: fault };
      if (game !== 'fifteen' || /[^\d\s]/.test(text)) return;
      for (const key of text) if (/\d/.test(key) || play.view().typed) play.press(/\d/.test(key) ? key : 'Enter');
    },
    render: () => <GamePage view={play.view()} play={play} theme={shell.theme} pane={pane} notice={notice} />,
    close() {
      isClosed = true;
      stopWatching?.();
      shell.farewell.set('totals', play.view().totals);
      return play.close();
    },
  });
}
