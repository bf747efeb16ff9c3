import { type Progress, writeShare } from '@gridwise/core/frontend';
import { printable } from '@gridwise/levels/frontend';

/** At exit, lists what could not be saved, with a code that carries each game, and makes the exit status 1. */
export function reportUnsaved({ saveStore: { unsaved } }: Progress): void {
  const lines = unsaved.flatMap(({ what, record }) => [
    `Not saved: ${printable(what)}`,
    ...(record?.moves ? [`To get it back later, run: gridwise replay ${writeShare(record)}`] : []),
  ]);
  console.error([...new Set(lines)].join('\n'));
  process.exitCode ||= 1;
}
