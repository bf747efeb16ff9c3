import { type ReactNode, useId, useState } from 'react';
import { Button, Icon, type IconName } from './Icon.tsx';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange(value: Value): void;
}

/** A value that is not among the options, as from the terminal's settings, is listed too. */
export function Choice<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const id = useId();
  const all = options.some(([each]) => each === value) ? options : [...options, [value, String(value)] as const];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(all[event.target.selectedIndex][0])}>
        {all.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FileButtonProps {
  icon: IconName;
  label: string;
  accept?: string;
  onFile(file: File): void;
}

export function FileButton({ icon, label, accept, onFile }: FileButtonProps): ReactNode {
  return (
    <label className="button">
      <Icon name={icon} />
      {label}
      <input
        className="unseen"
        type="file"
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = '';
        }}
      />
    </label>
  );
}

/** A text with a button that copies it. Where the clipboard is closed to the page, the text is selected instead. */
export function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  const id = useId();
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      document.getElementById(id)?.focus();
    }
  }
  return (
    <div className="row">
      <div className="field grow">
        <label htmlFor={id}>{label}</label>
        <input id={id} className="code" readOnly value={text} onFocus={({ target }) => target.select()} />
      </div>
      <button type="button" className="button" aria-label={`Copy: ${label}`} onClick={copy}>
        <Icon name={isCopied ? 'check' : 'paste'} />
        <span role="status">{isCopied ? 'Copied' : 'Copy'}</span>
      </button>
    </div>
  );
}

interface PasteFormProps {
  label: string;
  action: string;
  /** Returns what is wrong with the text, or null. */
  onText(text: string): Promise<string | null> | string | null;
}

export function PasteForm({ label, action, onText }: PasteFormProps): ReactNode {
  const id = useId();
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  return (
    <>
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <textarea
          id={id}
          className="code"
          data-first
          rows={8}
          wrap="off"
          spellCheck={false}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      {fault && (
        <p className="lines warning" role="alert">
          {fault}
        </p>
      )}
      <Button main icon="play" label={action} onClick={async () => setFault(await onText(text))} />
    </>
  );
}

/** Whether keys and pasted text belong to a field or a dialog, and not to the board. */
export function isTyping({ target }: Event): boolean {
  return (
    document.querySelector('dialog[open]') !== null ||
    (target as Element).matches?.('textarea, select, input:not([type=file], [type=radio], [type=range])')
  );
}
