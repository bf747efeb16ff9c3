import { bestSolutions, describeImport, describeNew, importSolutions, type LevelSet } from '@gridwise/core/frontend';
import { type SokobanEntry, writeLevels } from '@gridwise/levels';
import { withSolutions } from '@gridwise/levels/frontend';
import { type ReactNode, useCallback, useState } from 'react';
import { tell } from '../app/Dialog.tsx';
import { Button } from '../app/Icon.tsx';
import { useProgress } from '../app/settings.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { download } from './download.ts';

const MAX_REASONS = 20;

interface Props {
  collection: LevelSet<SokobanEntry>;
}

/** Offers a file's move lists, which are never taken unasked: they may be someone else's. */
export function ImportOffer({ collection: { id, levels }, onImported }: Props & { onImported(): void }): ReactNode {
  const progress = useProgress();
  const [share, setShare] = useState<number | 'done' | null>(null);
  const trial = useLoaded(
    useCallback(
      () => importSolutions(progress, id === undefined ? levels : [], { isTrial: true }),
      [progress, id, levels],
    ),
  );
  const offer = trial?.ok && describeNew(trial.value);

  async function importAll(): Promise<void> {
    setShare(0);
    const report = await importSolutions(progress, levels, { onProgress: setShare });
    setShare(report.ok ? 'done' : null);
    onImported();
    if (!report.ok) return tell('The import failed', report.error);
    const reasons = report.value.rejected
      .slice(0, MAX_REASONS)
      .map(({ level, reason }) => `Level ${level}, ${reason}.`);
    tell('Your solutions', describeImport(report.value), ...reasons);
  }

  if (!offer || share === 'done') return null;
  return (
    <div className="offer">
      <p>{`This file has ${offer}.`}</p>
      {share === null ? (
        <Button icon="book" label="Import them as mine" onClick={importAll} />
      ) : (
        <progress aria-label="Importing" value={share} />
      )}
    </div>
  );
}

export function SaveSolutions({ collection }: Props): ReactNode {
  const progress = useProgress();
  async function save(): Promise<void> {
    const bests = await bestSolutions(
      progress,
      collection.levels.map(({ level }) => level),
    );
    const written = writeLevels(withSolutions(collection, bests), 'sok');
    if (written.ok) download(`${collection.title.replace(/\.\w{1,4}$/, '')} solutions.sok`, written.value.text);
  }
  return <Button icon="save" label="Save my solutions" onClick={save} />;
}
