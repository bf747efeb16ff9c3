import type { Play } from '@gridwise/core/frontend';
import { readMoves } from '@gridwise/levels';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { Bar } from '../app/Bar.tsx';
import { isTyping } from '../app/fields.tsx';
import { IconButton } from '../app/Icon.tsx';
import { install } from '../app/install.ts';
import { amend, type Route } from '../app/route.ts';
import { useLook } from '../app/settings.ts';
import { Board, focusBoard } from '../board/Board.tsx';
import { usePicture } from '../files/picture.ts';
import { Actions } from './Actions.tsx';
import { BoardText, TileButtons } from './BoardText.tsx';
import { Pad } from './Pad.tsx';
import { Confetti, Panel } from './Panel.tsx';
import { Counters, Meter, Records, Status, Timeline } from './readouts.tsx';
import { useKeys } from './use-keys.ts';

/** Moves that are pasted onto a Sokoban board are played. Any other text goes on to be opened. */
function usePastedMoves(play: Play): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      if (isTyping(event) || play.view().game !== 'sokoban') return;
      const moves = readMoves(event.clipboardData?.getData('text') ?? '');
      if (!moves.ok || moves.value === '') return;
      event.preventDefault();
      play.enterMoves(moves.value);
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [play]);
}

export function PlayScreen({ play, route }: { play: Play; route: Route }): ReactNode {
  const view = useSyncExternalStore(play.subscribe, play.view);
  const { game, scene, level } = view;
  const look = useLook(game);
  const picture = usePicture(game === 'fifteen');
  const isTwoPlayer = game === 'race' && route.params.get('rival') === 'human';
  const hasPad = !view.ending && !view.review && !view.playback;
  useKeys(play);
  usePastedMoves(play);

  const index = level?.index;
  useEffect(() => {
    if (index !== undefined && route.page === 'sokoban') amend(route, { level: index + 1 });
  }, [route, index]);

  const moves = view.counters[0]?.value;
  const firstMoves = useRef(moves);
  useEffect(() => {
    if (moves !== firstMoves.current) install();
  }, [moves]);

  return (
    // After a click or a tap, Space and Enter belong to the game again and not to the button.
    <div
      className={view.review ? 'play reviewing' : 'play'}
      onClickCapture={(event) => event.detail > 0 && focusBoard()}
    >
      <Bar title={view.title} subtitle={view.subtitle}>
        {level && <IconButton icon="levels" label="Levels" onClick={() => play.run('levels')} />}
        <IconButton icon="share" label="Share" onClick={() => play.run('share')} />
        <IconButton icon="help" label="Help and more" onClick={() => play.run('help')} />
      </Bar>
      <main>
        <div className="table">
          <Board
            label={`${view.title} board`}
            look={look}
            scene={scene}
            marks={view.marks}
            shades={view.shades}
            picture={picture}
            onTap={play.point}
            onSwipe={play.run}
          >
            {game === 'fifteen' && <TileButtons scene={scene} onPress={play.point} />}
          </Board>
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
          <div className={isTwoPlayer ? 'dock two' : 'dock'}>
            <Actions view={view} play={play} />
            {hasPad && isTwoPlayer && <Pad play={play} runner="L" />}
            {hasPad && <Pad play={play} runner={game === 'race' ? 'M' : null} />}
          </div>
          <Records view={view} />
        </div>
        {view.ending?.tone === 'good' && <Confetti />}
        <p className="unseen" aria-live="polite" aria-atomic="true">
          {view.announcement}
        </p>
      </main>
    </div>
  );
}
