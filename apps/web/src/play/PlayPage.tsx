import type { Result } from '@gridwise/core';
import { openPlay, type Play, type Progress, type Request } from '@gridwise/core/frontend';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { Refusal } from '../app/Boundary.tsx';
import { dialog } from '../app/Dialog.tsx';
import { jobs } from '../app/jobs.ts';
import { onLeaving } from '../app/leaving.ts';
import { address, amend, go, type Route, rewrite } from '../app/route.ts';
import { useProgress } from '../app/settings.ts';
import { startOf } from './opening.ts';
import { PlayScreen } from './PlayScreen.tsx';

const RequestDialog = lazy(() => import('./RequestDialog.tsx'));

/** Games open and close in turn, so that one that is opened again finds what its last visit saved. */
let turn: Promise<unknown> = Promise.resolve();

async function open(route: Route, progress: Progress, isCurrent: () => boolean): Promise<Result<Play>> {
  const start = await startOf(route);
  if (!start.ok) return start;
  function request(asked: Request): void {
    if (!play.ok) return;
    const { level } = play.value.view();
    if (asked.kind === 'quit') go(address(''));
    else if (asked.kind !== 'levels') dialog.set(<RequestDialog play={play.value} request={asked} />);
    else if (level) go(address('levels', { file: route.params.get('file'), level: level.index + 1 }));
  }
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isReload = route.visit === 0 && arrival?.type === 'reload';
  const play = await openPlay(start.value.opening, { jobs, progress, request, isReload });
  if (!play.ok || !isCurrent()) return play;
  const { resume, takenOver } = start.value;
  if (resume) amend(route, resume);
  if (takenOver) {
    const stop = play.value.subscribe(() => {
      if (play.value.view().playback || !isCurrent()) return;
      stop();
      rewrite(takenOver);
    });
  }
  return play;
}

export function PlayPage({ route }: { route: Route }): ReactNode {
  const progress = useProgress();
  const [play, setPlay] = useState<Result<Play>>();
  useEffect(() => {
    let isCurrent = true;
    const opened = turn
      .then(() => open(route, progress, () => isCurrent))
      .catch((error: Error): Result<Play> => ({ ok: false, error: error.message }));
    opened.then(setPlay);
    return () => {
      isCurrent = false;
      turn = opened.then((result) => (result.ok ? result.value.close() : undefined));
    };
  }, [route, progress]);
  useEffect(() => (play?.ok ? onLeaving(() => play.value.flush()) : undefined), [play]);

  if (!play) {
    return (
      <main className="refusal waiting">
        <h1>Setting up the board…</h1>
      </main>
    );
  }
  return play.ok ? <PlayScreen play={play.value} route={route} /> : <Refusal reason={play.error} />;
}
