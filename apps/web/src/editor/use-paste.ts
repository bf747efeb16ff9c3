import { useEffect } from 'react';
import { tell } from '../app/Dialog.tsx';
import { isTyping } from '../app/fields.tsx';
import { type Draft, draftOfText, MAX_SIDE } from './draft.ts';

/** A pasted board becomes a new draft, so the one that was open stays as it is. Other text goes on to be opened. */
export function usePaste(onDraft: (draft: Draft) => void): void {
  useEffect(() => {
    function onPaste(event: ClipboardEvent): void {
      const draft = isTyping(event) ? null : draftOfText(event.clipboardData?.getData('text') ?? '');
      if (!draft) return;
      event.preventDefault();
      if (Math.max(draft.rows.length, draft.rows[0].length) <= MAX_SIDE) onDraft(draft);
      else tell("That can't be edited here", `The editor takes boards of up to ${MAX_SIDE} cells a side.`);
    }
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, [onDraft]);
}
