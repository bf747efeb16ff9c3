import type { Play, View } from '@gridwise/core/frontend';
import type { ReactElement } from 'react';
import { cellAt, drawBoard, type Placement, place, scaleFor } from '../../board/board.ts';
import { LARGE } from '../../board/cells.ts';
import { SIGNS, signRows } from '../../board/signs.ts';
import { Region } from '../../parts/region.tsx';
import type { Area } from '../../terminal/painter.ts';
import type { Shell } from '../shell.ts';

/** The board of one play, which remembers how far it has scrolled and where the stone last was. */
export interface BoardPane {
  board(): ReactElement;
  /** What the pieces look like. */
  signs(): ReactElement;
  isLarge(): boolean;
}

function jumps({ counters }: View): number {
  return Number(counters.find(({ label }) => label === 'Jumps')?.value);
}

/** The cell that the stone left in its last jump, until the runners move again. */
function trail(before: View, after: View, known: number | null): number | null {
  if (jumps(after) === jumps(before) + 1) return before.scene.pieces.find(({ kind }) => kind === 'stone')?.cell ?? null;
  return JSON.stringify(after.counters) === JSON.stringify(before.counters) ? known : null;
}

export function boardPane(shell: Shell, play: Play): BoardPane {
  let view = play.view();
  let placement: Placement | undefined;
  let jumpedFrom: number | null = null;
  const isLarge = (): boolean => placement?.scale === LARGE;
  play.subscribe(() => {
    jumpedFrom = trail(view, play.view(), jumpedFrom);
    view = play.view();
    shell.changed();
  });

  function draw(area: Area): string[] {
    const { scene, marks, shades } = view;
    placement = place(scene, scaleFor(scene, shell.theme, area), area, placement);
    return drawBoard({ scene, marks, shades, jumpedFrom }, shell.theme, placement, area);
  }

  function click(x: number, y: number): void {
    const cell = placement ? cellAt(view.scene, placement, x, y) : null;
    if (cell !== null) play.point(cell);
  }

  const drawSigns = ({ width }: Area): string[] =>
    signRows(SIGNS[view.game].slice(0, 3), shell.theme, isLarge(), width);
  return {
    board: () => <Region flexGrow={1} flexBasis={0} draw={draw} click={click} />,
    signs: () => <Region height={2} marginTop={1} flexShrink={0} draw={drawSigns} />,
    isLarge,
  };
}
