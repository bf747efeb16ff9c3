import { sendKey } from '@gridwise/board/frontend';
import type { Play } from '@gridwise/core/frontend';
import { useEffect } from 'react';
import { isTyping } from '../app/fields.tsx';
import { focusBoard } from '../board/Board.tsx';

export function useKeys(play: Play): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!isTyping(event) && sendKey(play, event)) focusBoard();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [play]);
}
