import { replaceEach } from '../plain-text.ts';
import type { Source, Span } from '../source.ts';
import { findQuotedBoards } from './quoted-boards.ts';

// Levels in source files. Their strings are laid out as a text of their own, which the other readers then read.

/** The start of a long string, or a quote with walls soon after it. An apostrophe in a title is neither. */
const MAY_QUOTE_ROWS = /`|"""|'''|[R@]"|["'].{0,200}?(?:([^\s\\])\1\1|\d#|\d[ ,]\d[ ,]\d)/u;

/** The boards that a source file has in strings, as a text whose positions are those of the file. Null without any. */
export function stringsOf(source: Source): Source | null {
  const boards = MAY_QUOTE_ROWS.test(source.text) ? findQuotedBoards(source) : [];
  if (boards.length === 0) return null;
  const starts: number[] = [];
  const origins: number[] = [];
  let length = 0;
  const line = (content: string, origin: number): string => {
    starts.push(length);
    origins.push(origin);
    length += content.length + 1;
    return `${content}\n`;
  };
  const layOut = ({ start, end }: Span): string => {
    const content = source.text.slice(start, end);
    if (!content.includes('\\')) return line(content.trim() === '' ? '-' : content, start);
    // Spaces take the place of escapes, so that offsets stay as they are.
    const flat = [/\\r(?=\\n)/, /\\n(?=\\\n)/].reduce((all, escaped) => replaceEach(all, escaped, '  '), content);
    const lines = replaceEach(replaceEach(flat, '\\\n', ' \n'), '\\n', ' \n');
    return line(lines.replace(/\n$/, ''), start);
  };
  const text = boards.map(({ start, rows }) => {
    const [{ scope }] = rows;
    const keys = scope.boards === 1 ? scope.keys : [];
    return rows.map(layOut).join('') + keys.map((key) => line(key, start)).join('') + line('', start);
  });
  return {
    text: text.join(''),
    at(offset) {
      let [low, high] = [0, starts.length - 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (starts[middle] <= offset) low = middle;
        else high = middle - 1;
      }
      return source.at(origins[low] + offset - starts[low]);
    },
  };
}
