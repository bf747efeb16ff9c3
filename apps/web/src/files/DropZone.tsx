import { type ReactNode, useEffect, useState } from 'react';
import { tell } from '../app/Dialog.tsx';
import { isTyping } from '../app/fields.tsx';
import { Icon } from '../app/Icon.tsx';
import { remark } from '../app/Remark.tsx';

/** Opens a file or a text, and tells the player if it can't. */
export async function openAnything(source: File | string): Promise<void> {
  const fault = await import('./open.ts')
    .then(({ openFile, openText }) => (typeof source === 'string' ? openText(source) : openFile(source)))
    .catch((error: Error) => error.message);
  if (fault) tell("That can't be opened", fault);
}

function take(event: Event, data: DataTransfer | null): void {
  const source = data?.files[0] ?? data?.getData('text');
  if (!source || event.defaultPrevented || (typeof source === 'string' && isTyping(event))) return;
  event.preventDefault();
  const entry = data?.items[0]?.webkitGetAsEntry();
  if (entry?.isDirectory) {
    import('./open-folder.ts')
      .then(({ openDroppedFolder }) => openDroppedFolder(entry as FileSystemDirectoryEntry))
      .catch((error: Error) => tell("That can't be opened", error.message));
    return;
  }
  const others = [...(data?.files ?? [])].slice(1).map(({ name }) => name);
  if (others.length > 0) remark(`One file opens at a time. Not opened: ${others.slice(0, 5).join(', ')}.`);
  openAnything(source);
}

/** Takes what is dropped or pasted anywhere on the page. */
export function DropZone(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onOver = (event: DragEvent): void => {
      event.preventDefault();
      setOver(event.dataTransfer?.types.includes('Files') === true);
    };
    const onDrop = (event: DragEvent): void => {
      setOver(false);
      take(event, event.dataTransfer);
    };
    addEventListener('dragover', onOver, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget || setOver(false), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="drop" role="status">
      <Icon name="file" />
      Drop it to play
    </div>
  );
}
