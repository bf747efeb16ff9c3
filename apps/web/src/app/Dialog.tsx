import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './Icon.tsx';
import { createSignal } from './signal.ts';

/** The one dialog that is open, if any. */
export const dialog = createSignal<ReactNode>(null);

export function closeDialog(): void {
  document.querySelector('dialog')?.close();
  dialog.set(null);
}

export function Dialog({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      closedby="any"
      onCancel={({ target }) => target === ref.current && closeDialog()}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}

function Notice({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  return (
    <Dialog title={title}>
      <p className="lines" role="alert">
        {lines.join('\n')}
      </p>
    </Dialog>
  );
}

export function tell(title: string, ...lines: string[]): void {
  dialog.set(<Notice title={title} lines={lines} />);
}
