import type { List, Play } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { follow } from '../../board/viewport.ts';
import { Region } from '../../parts/region.tsx';
import { cut, fit } from '../../parts/text.tsx';
import type { Area } from '../../terminal/painter.ts';
import { ACCENT, CHOSEN, PLAIN, QUIET, styled } from '../../terminal/style.ts';

const WIDE_ROWS = 3;

/** Beside the board each row takes two lines, and above it one. */
export function ListNotes({ list, play, isWide }: { list: List; play: Play; isWide: boolean }): ReactElement {
  const { title, rows, chosen } = list;
  const pitch = isWide ? 1 : 2;
  const summary = isWide ? [] : (list.summary ?? []);
  const head = 1 + summary.length;
  const inSight = ({ height }: Area): List['rows'] => {
    const { first, count } = follow(undefined, Math.max(0, chosen), Math.floor((height - head) / pitch), rows.length);
    return rows.slice(first, first + count);
  };

  function draw(area: Area): string[] {
    const lines = inSight(area).flatMap((row) => {
      const isChosen = row === rows[chosen];
      const label = `${isChosen ? '>' : ' '} ${row.label}`;
      if (isWide)
        return [styled(fit(`${cut(label, area.width >> 1)}  ${row.detail}`, area.width), isChosen ? CHOSEN : PLAIN)];
      return [
        styled(fit(label, area.width), isChosen ? CHOSEN : PLAIN),
        styled(cut(`  ${row.detail}`, area.width), QUIET),
      ];
    });
    return [
      styled(title, ACCENT) +
        styled(rows.length > 1 && !list.summary ? `  ${chosen + 1} of ${rows.length}` : '', QUIET),
      ...summary.map((line) => cut(line, area.width)),
      ...lines,
    ];
  }

  function click(_: number, y: number, area: Area): void {
    const row = inSight(area)[Math.floor((y - head) / pitch)];
    if (row) play.run(row.command);
  }

  const size = isWide ? { height: 1 + Math.min(WIDE_ROWS, rows.length), flexShrink: 0 } : { flexGrow: 1, flexBasis: 0 };
  return <Region {...size} draw={draw} click={click} />;
}
