import { lazy, type ReactNode, Suspense, useEffect, useLayoutEffect } from 'react';
import { DropZone } from '../files/DropZone.tsx';
import { Home } from '../home/Home.tsx';
import { PlayPage } from '../play/PlayPage.tsx';
import { Boundary } from './Boundary.tsx';
import { closeDialog, dialog } from './Dialog.tsx';
import { onLeaving } from './leaving.ts';
import { type Route, useRoute } from './route.ts';
import { useProgress, useSettings } from './settings.ts';

const Collection = lazy(() => import('../files/Collection.tsx'));
const Mazes = lazy(() => import('../home/Mazes.tsx'));
const Editor = lazy(() => import('../editor/Editor.tsx'));

function Page({ route }: { route: Route }): ReactNode {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return closeDialog;
  }, []);
  switch (route.page) {
    case '':
      return <Home />;
    case 'levels':
      return <Collection route={route} />;
    case 'mazes':
      return <Mazes route={route} />;
    case 'editor':
      return <Editor route={route} />;
    default:
      return <PlayPage route={route} />;
  }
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
      <OpenDialog />
      <DropZone />
    </>
  );
}
