import type { Names } from '../boards.ts';
import { cleanName } from '../plain-text.ts';

/** How the properties that programs write begin. Any other line with a colon may well be a title. */
const KEY =
  /^((?:title|author|collection|comments?|copyright|created|date|description|difficulty|e-?mail|homepage|id|licen[cs]e|moves|notes?|optimality|optimizer|pushes|rating|savegame|set|solution|solver|source|time|url|version|view|web|website|boxorder|goalorder)(?:[ _/-][a-z]{1,12}){0,3})[ \t]{0,8}:/i;

/** Keys that no title begins with. Others, such as `Time:` or `Set A:`, may begin either. */
const PROPERTY =
  /^(?:.*comment.*|copyright|date .*|description|difficulty|e-?mail|homepage|licen[cs]e|optimality|optimizer|rating|solution .*|solver|url|website|boxorder|goalorder)$/;

export interface Key {
  /** In lower case. */
  readonly name: string;
  readonly value: string;
}

/** A line without the `;` that makes it a comment. */
export function uncomment(line: string): string {
  const bare = line.trimStart();
  return bare[0] === ';' ? bare.replace(/^;+/, '').trimStart() : bare;
}

/** A line such as `Author: Ada`, or null. */
export function readKey(line: string): Key | null {
  const match = KEY.exec(line);
  return match && { name: match[1].toLowerCase(), value: line.slice(match[0].length) };
}

export function isNameKey({ name }: Key): boolean {
  return name === 'title' || name === 'author' || name === 'collection';
}

/** Whether a key that stands where a title would is one. It is more likely in a file whose boards have title lines. */
export function readsAsTitle(key: Key, isUsual: boolean): boolean {
  const isFigure = !key.name.includes(' ') && !/\p{L}/u.test(key.value);
  return !isNameKey(key) && !isFigure && !key.name.startsWith('comment') && (isUsual || !PROPERTY.test(key.name));
}

/** The first `Title:` and the first `Author:` count. */
export function noteKey(names: Names, { name, value }: Key): void {
  if (name === 'title' || name === 'author') names[name] ??= cleanName(value);
}

export function writeKey(name: string, value: string | null): string[] {
  const clean = cleanName(value);
  return clean ? [`${name}: ${clean}`] : [];
}
