import type { Result } from '@gridwise/core';
import { decimal, oneOf, parseSize, wholeNumber as readWhole } from '@gridwise/core/frontend';
import { InvalidArgumentError } from 'commander';

// Parsers for commander's options. What they throw becomes a usage error, with exit status 2.

export type Parser<Value> = (text: string) => Value;

export interface LevelRange {
  /** From 1, both included. */
  readonly first: number;
  readonly last: number;
}

function reject(expected: string): never {
  throw new InvalidArgumentError(`Expected ${expected}.`);
}

export function parser<Value>(read: (text: string) => Result<Value>): Parser<Value> {
  return (text) => {
    const value = read(text);
    return value.ok ? value.value : reject(value.error);
  };
}

export function wholeNumber(least: number, most?: number): Parser<number> {
  return parser(readWhole(least, most));
}

export const seed: Parser<number> = wholeNumber(0);

export function seconds(text: string): number {
  return decimal(text) > 0 ? Number(text) : reject('a number of seconds above 0, such as 0.5');
}

export function probability(text: string): number {
  return decimal(text) <= 1 ? Number(text) : reject('a number from 0 to 1, such as 0.05');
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
  return parser(oneOf(names));
}

export function isBotPath(text: string): boolean {
  return /\.([cm]?js|m?ts)$/i.test(text);
}

/** Takes the path of a bot's module as it is, and anything else as `read` does. */
export function orBotPath(read: (text: string) => Result<unknown>): Parser<unknown> {
  return (text) => {
    if (isBotPath(text)) return text;
    const value = read(text);
    return value.ok ? value.value : reject(`${value.error}, or a bot's file such as ./bot.mjs`);
  };
}

/** `N` or `A-B`. */
export function levelRange(text: string): LevelRange {
  const [, first, last = first] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(text) ?? [];
  const range = { first: Number(first), last: Number(last) };
  return range.first >= 1 && range.first <= range.last ? range : reject('a number from 1 up, or a range as in 3-7');
}
