import { type Command, type Control, capitalised, type Play, type View } from '@gridwise/core/frontend';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../app/Icon.tsx';

/** These have a place of their own, in the bar or on the pad. */
const ELSEWHERE: readonly (Command | null)[] = [null, 'quit', 'help', 'levels', 'share', 'stay', 'rival-stay'];

/** A keyboard has these at any time. A finger needs a button. */
const WITHIN_REACH: readonly (Command | null)[] = ['show-me', 'new-game'];

export function ControlButton({
  control,
  view,
  onRun,
}: {
  control: Control;
  view: View;
  onRun(command: Command): void;
}): ReactNode {
  const { command, keys, label, enabled, on } = control;
  if (!command) return null;
  const icon =
    command === 'pause' ? (view.playback?.running ? 'pause' : 'play') : (control.icon as IconName | undefined);
  return (
    <button
      type="button"
      className={command === 'continue' ? 'button action main' : 'button action'}
      aria-label={capitalised(label)}
      aria-disabled={!enabled}
      aria-pressed={on}
      onClick={() => enabled && onRun(command)}
    >
      <Icon name={on ? 'check' : (icon ?? 'stay')} />
      <span>{capitalised(label)}</span>
      <kbd>{keys}</kbd>
    </button>
  );
}

export function Legend({ controls }: { controls: readonly Pick<Control, 'keys' | 'label'>[] }): ReactNode {
  return (
    <ul className="legend">
      {controls.map(({ keys, label }) => (
        <li key={keys + label}>
          <kbd>{keys}</kbd> {label}
        </li>
      ))}
    </ul>
  );
}

export function Actions({ view, play }: { view: View; play: Play }): ReactNode {
  const primary = view.controls.filter(
    ({ primary, command }) => primary || (view.status === 'playing' && WITHIN_REACH.includes(command)),
  );
  return (
    <>
      <div className="actions">
        {primary
          .filter(({ command }) => !ELSEWHERE.includes(command))
          .map((control) => (
            <ControlButton key={control.command} control={control} view={view} onRun={play.run} />
          ))}
      </div>
      <Legend controls={primary.filter(({ command }) => ELSEWHERE.includes(command))} />
    </>
  );
}
