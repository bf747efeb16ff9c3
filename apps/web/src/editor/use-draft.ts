import { useEffect, useReducer, useState } from 'react';
import { address, rewrite } from '../app/route.ts';
import { keep } from '../files/shelf.ts';
import { type Draft, isBlank, type Rows } from './draft.ts';

interface History {
  readonly draft: Draft;
  readonly past: readonly Rows[];
  readonly future: readonly Rows[];
  /** Whether the stroke under way has its undo step yet. */
  readonly isInStep: boolean;
  /** The last draft that came from another tab, which has stored it already. */
  readonly received?: Draft;
}

/** `joins` makes an edit part of the same undo step as the one before, as within a stroke. */
export type Edit = 'undo' | 'redo' | { title: string } | { change(rows: Rows): Rows; joins?: boolean };

function apply(history: History, edit: Edit | { received: Draft }): History {
  const { draft, past, future } = history;
  const changed = (part: Partial<Draft>): Draft => ({ ...draft, ...part, changedAt: Date.now() });
  if (edit === 'undo') {
    const rows = past.at(-1);
    return rows
      ? { draft: changed({ rows }), past: past.slice(0, -1), future: [draft.rows, ...future], isInStep: false }
      : history;
  }
  if (edit === 'redo') {
    const [rows, ...later] = future;
    return rows ? { draft: changed({ rows }), past: [...past, draft.rows], future: later, isInStep: false } : history;
  }
  if ('received' in edit) {
    const { received } = edit;
    if (received.id !== draft.id || received.changedAt < draft.changedAt) return history;
    if (received.rows.join() === draft.rows.join()) return { ...history, draft: received, received };
    return { draft: received, received, past: [...past, draft.rows], future: [], isInStep: false };
  }
  if ('title' in edit) return { ...history, draft: changed(edit) };
  const rows = edit.change(draft.rows);
  const isInStep = edit.joins === true && history.isInStep;
  if (rows === draft.rows) return { ...history, isInStep };
  return { draft: changed({ rows }), past: isInStep ? past : [...past, draft.rows], future: [], isInStep: true };
}

/** Each tab tells the others of its changes, so that none draws on an old copy and stores that over the new one. */
const tabs = new BroadcastChannel('gridwise-drafts');

/** A draft with its undo history. It is stored at every change; an empty room that was only looked at is not. */
export function useDraft(first: Draft): History & { isSaved: boolean; edit(edit: Edit): void } {
  const [history, edit] = useReducer(apply, { draft: first, past: [], future: [], isInStep: false } as History);
  const [isSaved, setSaved] = useState(true);
  const { draft, received } = history;
  useEffect(() => {
    const onMessage = ({ data }: MessageEvent<Draft>): void => edit({ received: data });
    tabs.addEventListener('message', onMessage);
    return () => tabs.removeEventListener('message', onMessage);
  }, []);
  useEffect(() => {
    if (draft === received || (draft === first && isBlank(draft))) return;
    tabs.postMessage(draft);
    rewrite(address('editor', { draft: draft.id }));
    keep(`draft-${draft.id}`, draft).then(setSaved);
  }, [draft, first, received]);
  return { ...history, isSaved, edit };
}
