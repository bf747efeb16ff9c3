import { GAMES, type Play } from '@gridwise/core/frontend';
import { readMoves } from '@gridwise/levels';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { Bar } from '../app/Bar.tsx';
import { isTyping } from '../app/fields.tsx';
import { IconButton } from '../app/Icon.tsx';
import { go } from '../app/route.ts';
import { useSkin } from '../app/settings.ts';
import { Board, focusBoard } from '../board/Board.tsx';
import { usePicture } from '../files/picture.ts';
import { BoardText, TileButtons } from './BoardText.tsx';
import { Dock } from './Dock.tsx';
import { Confetti, Panel } from './Panel.tsx';
import { Counters, Meter, Records, Status, Timeline } from './readouts.tsx';
import { TurnToFit } from './TurnToFit.tsx';
import { useKeys } from './use-keys.ts';

/** Moves that are pasted onto a board are played. Any other text goes on to be opened. */
function usePastedMoves(play: Play): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      if (isTyping(event) || !GAMES[play.view().game].text.movesAreLurd) return;
      const moves = readMoves(event.clipboardData?.getData('text') ?? '');
      if (!moves.ok || moves.value === '') return;
      event.preventDefault();
      play.enterMoves(moves.value);
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [play]);
}

/** Firefox asks the player before it grants this, so it is requested after a finished game and not on arrival. */
function usePersistence(isEarned: boolean): void {
  useEffect(() => {
    if (isEarned) navigator.storage?.persist?.().catch(() => false);
  }, [isEarned]);
}

/** `editor` is the address of the draft that the board comes from. */
export function PlayScreen({ play, editor }: { play: Play; editor?: string }): ReactNode {
  const view = useSyncExternalStore(play.subscribe, play.view);
  const { game, scene, level } = view;
  const skin = useSkin(game);
  const picture = usePicture(game);
  useKeys(play);
  usePastedMoves(play);

  usePersistence(view.ending !== null);

  return (
    // After a click or a tap, Space and Enter belong to the game again and not to the button.
    <div
      className={view.review || view.list ? 'play reviewing' : 'play'}
      onClickCapture={(event) => event.detail > 0 && focusBoard()}
    >
      <Bar title={view.title} subtitle={view.subtitle}>
        {editor && <IconButton icon="edit" label="Back to the editor" onClick={() => go(editor)} />}
        {level && <IconButton icon="levels" label="Levels" onClick={() => play.run('levels')} />}
        <IconButton icon="share" label="Share" onClick={() => play.run('share')} />
        <IconButton icon="help" label="Help and more" onClick={() => play.run('help')} />
      </Bar>
      <main>
        <div className="table">
          <Board
            label={`${view.title} board`}
            skin={skin}
            scene={scene}
            marks={view.marks}
            shades={view.shades}
            picture={picture}
            onTap={play.point}
            onHover={view.followsPointer ? play.point : undefined}
            onSwipe={play.run}
          >
            {skin.look.ground === 'tray' && <TileButtons view={view} onPress={play.point} />}
          </Board>
          {!view.list && <TurnToFit view={view} play={play} />}
          <BoardText view={view} />
          <Status view={view} />
          <Timeline view={view} play={play} />
        </div>
        <div className="side">
          <div className="score">
            <Counters view={view} />
            <Meter view={view} />
          </div>
          <Panel view={view} play={play} />
          <Records view={view} />
          {!view.list && <Dock view={view} play={play} />}
        </div>
        {view.ending?.tone === 'good' && <Confetti />}
        <p className="unseen" aria-live="polite" aria-atomic="true">
          {view.announcement}
        </p>
      </main>
    </div>
  );
}
