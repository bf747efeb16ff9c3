import type { Result } from '@gridwise/core';
import {
  fail,
  menuOptions,
  type OptionValues,
  parameterOf,
  readOptions,
  type StartOptions,
} from '@gridwise/core/frontend';

export function optionLines(start: StartOptions): string[] {
  const lines = menuOptions(start).map((option) => {
    const value = start.options?.[option.name] ?? option.menu.initial;
    return `  ${parameterOf(option)} ${value} (${option.menu.choices.map((choice) => choice.value).join(', ')})`;
  });
  return lines.length > 0
    ? ['To change an option, type set, its name and a value.', ...lines]
    : ['There are none here.'];
}

/** Reads the words after `set`. */
export function readChange(start: StartOptions, name: string = '', text: string = ''): Result<OptionValues> {
  const option = menuOptions(start).find((each) => parameterOf(each) === name);
  if (!option) return fail('there is no such option here: type options to see them');
  const choice = option.menu.choices.find(({ value }) => String(value) === text);
  return choice ? { ok: true, value: { [option.name]: choice.value } } : readOptions([option], () => text);
}
