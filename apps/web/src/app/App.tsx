import { GAME_IDS, GAMES } from '@gridwise/core/frontend';
import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect } from 'react';
import { DropZone } from '../files/DropZone.tsx';
import { Home } from '../home/Home.tsx';
import { PlayPage } from '../play/PlayPage.tsx';
import { Boundary } from './Boundary.tsx';
import { closeDialog, dialog } from './Dialog.tsx';
import { onLeaving } from './leaving.ts';
import { Remarks } from './Remark.tsx';
import { type Route, useRoute } from './route.ts';
import { useProgress, useSettings } from './settings.ts';

const Collection = lazy(() => import('../files/Collection.tsx'));
const Shelf = lazy(() => import('../files/Shelf.tsx'));
const Boards = lazy(() => import('../home/Boards.tsx'));
const Editor = lazy(() => import('../editor/Editor.tsx'));

function Page({ route }: { route: Route }): ReactNode {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return closeDialog;
  }, []);
  if (route.page === '') return <Home />;
  if (route.page === 'shelf') return <Shelf folder={route.params.get('folder') ?? ''} />;
  if (route.page === 'editor') return <Editor route={route} />;
  const game = GAME_IDS.find((id) => GAMES[id].files?.page === route.page);
  if (!game) return <PlayPage route={route} />;
  return GAMES[game].files?.isCollection ? (
    <Collection game={game} route={route} />
  ) : (
    <Boards game={game} route={route} />
  );
}

function OpenDialog(): ReactNode {
  return <Suspense>{dialog.use()}</Suspense>;
}

export function App(): ReactNode {
  const route = useRoute();
  const progress = useProgress();
  const { scheme } = useSettings();
  useLayoutEffect(() => {
    document.documentElement.dataset.scheme = scheme;
  }, [scheme]);
  useEffect(() => onLeaving(() => progress.flush()), [progress]);
  return (
    <>
      <Boundary key={route.visit}>
        <Suspense>
          <Page route={route} />
        </Suspense>
      </Boundary>
      <Remarks />
      <OpenDialog />
      <DropZone />
    </>
  );
}
