import truncate from 'cli-truncate';
import { Box, Text, Transform } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { PLAIN, type Style, styled } from '../terminal/style.ts';

/** Cuts plain text to `width` columns, whatever the width of its characters. */
export function cut(text: string, width: number): string {
  // No character worth showing is made of more code units than this allows, and a title may be very long.
  const start = text.slice(0, Math.max(0, width) * 16);
  if (stringWidth(start) <= width) return start;
  return truncate(start, width, { truncationCharacter: width > 5 ? '...' : '' });
}

/** Cuts or pads plain text to exactly `width` columns. */
export function fit(text: string, width: number): string {
  const kept = cut(text, width);
  return kept + ' '.repeat(Math.max(0, width - stringWidth(kept)));
}

/** One row of text that may be styled already. */
export function Line({ children = '' }: { children?: string }): ReactElement {
  return (
    <Box flexShrink={0} height={1}>
      <Text wrap="truncate-end">{children}</Text>
    </Box>
  );
}

/** Plain text, wrapped between words. */
export function Paragraph({ children, style = PLAIN }: { children: string; style?: Style }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Transform transform={(line) => styled(line.trimStart(), style)}>{children}</Transform>
    </Box>
  );
}

/** Packs items into rows, and never breaks one. */
export function packRows<Item>(
  items: readonly Item[],
  width: number,
  gap: number,
  size: (item: Item) => number,
): Item[][] {
  const rows: Item[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const isNewRow = used + gap + size(item) > width;
    if (isNewRow) rows.push([]);
    used = isNewRow ? size(item) : used + gap + size(item);
    rows[rows.length - 1].push(item);
  }
  return rows;
}

export function wrapWords(text: string, width: number): string[] {
  return wrapAnsi(text, width).split('\n');
}
