import { GAMES, type LevelSet, openPlay, type Play, type Request, type View } from '@gridwise/core/frontend';
import { readMoves, type SokobanEntry } from '@gridwise/levels';
import { skinOf } from '../../board/skin.ts';
import { Refusal } from '../../cli/refusal.ts';
import { atLevel, type Launch } from '../../launch/launch.ts';
import { watchSaves } from '../../launch/watch.ts';
import { latinKey, layoutAdvice } from '../../terminal/layouts.ts';
import { levelBrowser } from '../levels/browser.tsx';
import { optionsMenu } from '../menu/options.ts';
import { promptScreen } from '../prompt.tsx';
import type { Screen, ScreenStack } from '../screen-stack.ts';
import { type BoardPane, boardPane } from './board-pane.tsx';
import { GamePage } from './game-page.tsx';
import { helpScreen } from './help.ts';
import { shareScreen } from './share.ts';

/** Opens a game on top of the screens. It throws a `Refusal` where the game can't be opened. */
export async function startGame(stack: ScreenStack, first: Launch): Promise<void> {
  let launch = first;
  let play: Play;
  let pane: BoardPane;
  let isClosed = false;
  let notice: View['message'] = first.remark ? { tone: 'plain', text: first.remark } : null;

  async function load(next: Launch): Promise<void> {
    await stack.saved();
    const opened = await openPlay(next.start, { ...stack.services, input: stack.input, request });
    if (!opened.ok) throw new Refusal(opened.error);
    [launch, play, pane] = [next, opened.value, boardPane(stack, opened.value)];
  }

  /** The new game opens before the old one closes, so a refusal loses nothing. */
  async function switchTo(next: Launch): Promise<void> {
    const old = play;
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
    return promptScreen(stack, {
      title: 'Paste moves',
      about: 'Paste or type Sokoban moves as LURD: l, u, r and d, with capitals for pushes.',
      verb: 'play them',
      submit(text) {
        const fault = enterMoves(text);
        if (fault) throw new Refusal(fault);
        stack.pop();
      },
    });
  }

  function askForName({ title, name }: { title: string; name: string }): Screen {
    function submit(text: string): void {
      play.enterName(text);
      stack.pop();
    }
    return promptScreen(stack, { title, about: 'Type a name.', verb: 'keep', initial: name, submit });
  }

  function request(asked: Request): void {
    const { start, level } = play.view();
    const collection = start.source as LevelSet<SokobanEntry> | undefined;
    if (asked.kind === 'quit') stack.pop();
    else if (asked.kind === 'help') stack.push(helpScreen(stack, play.view(), pane.isLarge()));
    else if (asked.kind === 'share') stack.push(shareScreen(stack, asked.code, asked.lurd, play.view().list !== null));
    else if (asked.kind === 'name') stack.push(askForName(asked));
    else if (asked.kind === 'paste') stack.push(askForMoves());
    else if (asked.kind === 'options') stack.push(optionsMenu(stack, play));
    else if (collection) {
      const browser = levelBrowser(stack, collection, level?.index ?? 0, play.flush(), async (index) => {
        await switchTo(atLevel({ ...launch, start }, index + 1));
        stack.pop();
      });
      stack.push(browser);
    }
  }

  await load(first);
  const stopWatching = first.watch && watchSaves(first.watch.path, () => stack.perform(reload));
  stack.push({
    key(key) {
      if (notice?.tone !== 'warning' || !launch.watch) notice = null;
      const advice = layoutAdvice(key);
      if (advice) notice = { tone: 'plain', text: advice };
      else play.press(latinKey(key));
    },
    wantsHover: () => play.view().followsPointer === true,
    hover: (x, y) => play.view().followsPointer && pane.hover(x, y),
    interrupt: (key) => play.interrupt(latinKey(key)),
    flush: () => play.flush(),
    paste(text) {
      const { game, typed } = play.view();
      if (!launch.watch) notice = null;
      const fault = GAMES[game].text.movesAreLurd ? enterMoves(text) : null;
      if (fault) notice = { tone: 'warning', text: fault };
      if (!typed || /[^\d\s]/.test(text)) return;
      for (const key of text) if (/\d/.test(key) || play.view().typed?.text) play.press(/\d/.test(key) ? key : 'Enter');
    },
    render: () => (
      <GamePage
        view={play.view()}
        play={play}
        skin={skinOf(play.view().game, stack.theme)}
        pane={pane}
        notice={notice}
      />
    ),
    close() {
      isClosed = true;
      stopWatching?.();
      stack.farewell.set('totals', play.view().totals);
      return play.close();
    },
  });
}
