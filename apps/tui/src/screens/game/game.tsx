import { openPlay, type Play, type Request, type View } from '@gridwise/core/frontend';
import { readMoves } from '@gridwise/levels';
import { cellAt, drawBoard, type Placement, place, scaleFor } from '../../board/board.ts';
import { LARGE } from '../../board/cells.ts';
import { SIGNS, signRows } from '../../board/signs.ts';
import { Refusal } from '../../cli/refusal.ts';
import { atLevel, type Launch } from '../../launch/launch.ts';
import { watchSaves } from '../../launch/watch.ts';
import { Region } from '../../parts/region.tsx';
import type { Area } from '../../terminal/painter.ts';
import { levelBrowser } from '../levels/browser.tsx';
import { promptScreen } from '../prompt.tsx';
import type { Screen, Shell } from '../shell.ts';
import { GamePage } from './game-page.tsx';
import { helpScreen } from './help.ts';
import { shareScreen } from './share.ts';

function jumps({ counters }: View): number {
  return Number(counters.find(({ label }) => label === 'Jumps')?.value);
}

/** The cell that the stone left in its last jump, until the runners move again. */
function trail(before: View, after: View, known: number | null): number | null {
  if (jumps(after) === jumps(before) + 1) return before.scene.pieces.find(({ kind }) => kind === 'stone')?.cell ?? null;
  return JSON.stringify(after.counters) === JSON.stringify(before.counters) ? known : null;
}

/** Resolves once the next level is there, or a search that the player may cancel. Until then a key's screen is unknown. */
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
  let view: View;
  let placement: Placement | undefined;
  let jumpedFrom: number | null = null;
  let notice: View['message'] = null;

  async function load(next: Launch): Promise<void> {
    await shell.saved();
    const opened = await openPlay(next.opening, { ...shell.services, request });
    if (!opened.ok) throw new Refusal(opened.error);
    [launch, play, view, placement, jumpedFrom] = [next, opened.value, opened.value.view(), undefined, null];
    play.subscribe(() => {
      jumpedFrom = trail(view, play.view(), jumpedFrom);
      view = play.view();
      shell.changed();
    });
  }

  /** The new game opens before the old one closes, so a refusal loses nothing. */
  async function switchTo(next: Launch): Promise<void> {
    const old = play;
    await old.flush();
    await load(next);
    await old.close();
  }

  async function reload(): Promise<void> {
    if (!launch.watch) return;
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
    else if (asked.kind === 'help') shell.push(helpScreen(shell, play.view(), placement?.scale === LARGE));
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

  function draw(area: Area): string[] {
    const { scene, marks, shades } = view;
    placement = place(scene, scaleFor(scene, shell.theme, area), area, placement);
    return drawBoard({ scene, marks, shades, jumpedFrom }, shell.theme, placement, area);
  }

  function drawSigns({ width }: Area): string[] {
    return signRows(SIGNS[view.game].slice(0, 3), shell.theme, placement?.scale === LARGE, width);
  }

  function click(x: number, y: number): void {
    const cell = placement ? cellAt(view.scene, placement, x, y) : null;
    if (cell !== null && shell.top === screen) play.point(cell);
  }

  await load(first);
  const stopWatching = first.watch && watchSaves(first.watch.path, () => shell.perform(reload));
  const screen: Screen = {
    key(key) {
      if (notice?.tone === 'good' || !launch.watch) notice = null;
      play.press(key);
      return loaded(play);
    },
    paste(text) {
      if (play.view().game !== 'sokoban') for (const key of text) play.press(/[\r\n]/.test(key) ? 'Enter' : key);
      else {
        const fault = enterMoves(text);
        notice = fault ? { tone: 'warning', text: fault } : null;
      }
    },
    render() {
      const board = <Region flexGrow={1} flexBasis={0} draw={draw} click={click} />;
      const signs = <Region height={2} marginTop={1} flexShrink={0} draw={drawSigns} />;
      return <GamePage view={view} play={play} theme={shell.theme} board={board} signs={signs} notice={notice} />;
    },
    close() {
      stopWatching?.();
      shell.farewell.set('totals', play.view().totals);
      return play.close();
    },
  };
  shell.push(screen);
}
