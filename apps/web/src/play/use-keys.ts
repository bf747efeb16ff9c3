import { sendKey } from '@gridwise/board/frontend';
import type { Play } from '@gridwise/core/frontend';
import { useLayoutEffect } from 'react';
import { isTyping } from '../app/fields.tsx';
import { focusBoard } from '../board/Board.tsx';

/** It listens before the board is first painted, so that no key is lost. */
export function useKeys(play: Play): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!isTyping(event) && sendKey(play, event)) focusBoard();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [play]);
}
