import type { MenuOption, Switch } from '@gridwise/core/frontend';
import type { ReactNode } from 'react';
import { Choice } from './fields.tsx';
import { useProgress, useSettings } from './settings.ts';

interface OptionFieldProps {
  option: MenuOption;
  value: unknown;
  onChange(value: unknown): void;
}

export function OptionField({ option: { menu }, value, onChange }: OptionFieldProps): ReactNode {
  const choices = menu.choices.map((choice) => [choice.value as string | number, choice.label] as const);
  return <Choice label={menu.label} value={value as string | number} options={choices} onChange={onChange} />;
}

export function SwitchField({ of: { name, label, about }, prefix = '' }: { of: Switch; prefix?: string }): ReactNode {
  const progress = useProgress();
  return (
    <label className="switch" title={about}>
      {prefix ? prefix + label.toLowerCase() : label}
      <input
        type="checkbox"
        checked={useSettings()[name] === true}
        onChange={({ target }) => progress.change({ [name]: target.checked })}
      />
    </label>
  );
}
