import type { ReactNode } from 'react';
import { IconButton } from './Icon.tsx';
import { createSignal } from './signal.ts';

const lines = createSignal<readonly string[]>([]);
let shown: readonly string[] = [];

function show(next: readonly string[]): void {
  shown = next;
  lines.set(next);
}

/** Tells the player something without stopping the game. It stays until it is closed or a link is followed. */
export function remark(text: string): void {
  if (!shown.includes(text)) show([...shown, text]);
}

addEventListener('hashchange', () => show([]));

export function Remarks(): ReactNode {
  const all = lines.use();
  if (all.length === 0) return null;
  return (
    <div className="remark" role="status">
      <p className="lines">{all.join('\n')}</p>
      <IconButton icon="close" label="Dismiss" onClick={() => show([])} />
    </div>
  );
}
