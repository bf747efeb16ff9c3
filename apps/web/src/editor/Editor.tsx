import type { Result } from '@gridwise/core';
import { capitalised, type Message, ok } from '@gridwise/core/frontend';
import { type ReactNode, useCallback, useId, useMemo, useState } from 'react';
import { Bar } from '../app/Bar.tsx';
import { Refusal } from '../app/Boundary.tsx';
import { dialog } from '../app/Dialog.tsx';
import { Choice } from '../app/fields.tsx';
import { Button, IconButton } from '../app/Icon.tsx';
import { Note } from '../app/Note.tsx';
import { address, go, type Route, replayAddress } from '../app/route.ts';
import { useLoaded } from '../app/use-loaded.ts';
import { Legend } from '../play/ControlButton.tsx';
import { type Checked, check } from './check.ts';
import { DraftsDialog, drafts, ExportDialog, nameOf } from './dialogs.tsx';
import { type Draft, draftOfShare, MAX_SIDE, mirror, newDraft, resize, rotate } from './draft.ts';
import { Easel } from './Easel.tsx';
import { useDraft } from './use-draft.ts';
import { usePaste } from './use-paste.ts';
import { useReport } from './use-report.ts';
import './editor.css';

const SIDES = Array.from({ length: MAX_SIDE - 2 }, (_, at) => [at + 3, String(at + 3)] as const);
const MAX_LISTED = 3;
const KEYS = [
  { keys: 'Arrows', label: 'cursor' },
  { keys: 'Space', label: 'paint' },
  { keys: 'Shift+arrows', label: 'draw a line' },
  { keys: '1 2 …', label: 'pick a tool' },
  { keys: 'Ctrl+Z', label: 'undo' },
];

function Findings({ checked: { problems, summary }, report }: { checked: Checked; report?: Message }): ReactNode {
  const lines = problems.map(
    ({ message, at }) => capitalised(message) + (at ? ` (row ${at[0] + 1}, column ${at[1] + 1})` : ''),
  );
  return (
    <div className="findings" role="status">
      {lines.slice(0, MAX_LISTED).map((line) => (
        <Note key={line} tone="warning" text={line} />
      ))}
      {lines.length > MAX_LISTED && <p className="quiet">{`And ${lines.length - MAX_LISTED} more.`}</p>}
      {summary && <Note tone="good" text={summary} />}
      {report && <Note {...report} />}
    </div>
  );
}

function Workbench({ first }: { first: Draft }): ReactNode {
  const { draft, past, future, isSaved, edit } = useDraft(first);
  const { id, game, rows, title } = draft;
  const checked = useMemo(() => check(game, rows), [game, rows]);
  const report = useReport(id, checked.level);
  const titleId = useId();
  const [width, height] = [rows[0].length, rows.length];
  const setSize = (across: number, down: number): void => edit({ change: (now) => resize(game, now, across, down) });

  return (
    <div className="play editor">
      <Bar title="Editor" subtitle={nameOf(draft)}>
        <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={() => edit('undo')} />
        <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={() => edit('redo')} />
        <IconButton icon="file" label="Drafts" onClick={() => dialog.set(<DraftsDialog open={id} />)} />
      </Bar>
      <main>
        <Easel draft={draft} problems={checked.problems} shades={report?.shades ?? null} edit={edit} />
        <div className="bench">
          <div className="row even">
            <Button
              main
              icon="play"
              label="Play"
              disabled={!checked.share}
              onClick={() => go(replayAddress(checked.share?.(title) ?? '', { draft: id }))}
            />
            <Button
              icon="share"
              label="Export"
              onClick={() => dialog.set(<ExportDialog draft={draft} code={checked.share?.(title)} />)}
            />
          </div>
          {!isSaved && <Note tone="warning" text="This draft can't be saved here. Export it before you leave." />}
          <Findings checked={checked} report={report?.message} />
          <div className="field">
            <label htmlFor={titleId}>Title</label>
            <input id={titleId} value={title} maxLength={80} onChange={({ target }) => edit({ title: target.value })} />
          </div>
          <div className="row options">
            <Choice label="Width" value={width} options={SIDES} onChange={(value) => setSize(value, height)} />
            <Choice label="Height" value={height} options={SIDES} onChange={(value) => setSize(width, value)} />
          </div>
          <div className="row even">
            <Button icon="turn" label="Rotate" onClick={() => edit({ change: rotate })} />
            <Button icon="mirror" label="Mirror" onClick={() => edit({ change: mirror })} />
          </div>
          <div className="row even">
            <Button icon="plus" label="New level" onClick={() => go(address('editor', { new: 'sokoban' }))} />
            <Button icon="plus" label="New maze" onClick={() => go(address('editor', { new: 'maze' }))} />
          </div>
          <Legend controls={KEYS} />
        </div>
      </main>
    </div>
  );
}

/** A copy of a shared board, a new draft, the one that the address names, or else the latest. */
async function draftOf({ rest, params }: Route): Promise<Result<Draft>> {
  if (rest) return draftOfShare(rest);
  if (params.has('new')) return ok(newDraft(params.get('new') === 'maze' ? 'race' : 'sokoban'));
  const all = await drafts();
  return ok(all.find(({ id }) => id === params.get('draft')) ?? all[0] ?? newDraft('sokoban'));
}

export default function Editor({ route }: { route: Route }): ReactNode {
  const draft = useLoaded(useCallback(() => draftOf(route), [route]));
  const [pasted, setPasted] = useState<Draft>();
  usePaste(setPasted);
  if (pasted) return <Workbench key={pasted.id} first={pasted} />;
  if (!draft) return null;
  return draft.ok ? <Workbench first={draft.value} /> : <Refusal reason={draft.error} />;
}
