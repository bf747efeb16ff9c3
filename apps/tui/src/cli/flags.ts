import { parseSize } from '@gridwise/core/frontend';
import { InvalidArgumentError } from 'commander';

// Parsers for commander's options. What they throw becomes a usage error, with exit status 2.

export type Parser<Value> = (text: string) => Value;

export interface LevelRange {
  /** From 1, both included. */
  readonly first: number;
  readonly last: number;
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function reject(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up, of at most 15 digits` : `${least} to ${most}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    return value >= least && value <= most ? value : reject(`a whole number from ${range}`);
  };
}

export const seed: Parser<number> = wholeNumber(0);

export function seconds(text: string): number {
  return DECIMAL.test(text) && Number(text) > 0 ? Number(text) : reject('a number of seconds above 0, such as 0.5');
}

export function probability(text: string): number {
  return DECIMAL.test(text) && Number(text) <= 1 ? Number(text) : reject('a number from 0 to 1, such as 0.05');
}

/** `N` or `RxC`. `whyBad` says why such a size won't do, or returns null. */
export function size(
  whyBad: (rows: number, columns: number) => string | null = () => null,
): Parser<{ rows: number; columns: number }> {
  return (text) => {
    const parsed = parseSize(text);
    if (!parsed.ok) return reject('a number, or rows and columns as in 3x5');
    const fault = whyBad(parsed.value.rows, parsed.value.columns);
    return fault ? reject(`another size: ${fault}`) : parsed.value;
  };
}

export function choice<Name extends string>(names: readonly Name[]): Parser<Name> {
  return (text) => names.find((name) => name === text.toLowerCase()) ?? reject(`one of ${names.join(', ')}`);
}

/** `N` or `A-B`. */
export function levelRange(text: string): LevelRange {
  const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(text) ?? [];
  const range = { first: Number(first), last: Number(last) };
  return range.first >= 1 && range.first <= range.last ? range : reject('a number from 1 up, or a range as in 3-7');
}
