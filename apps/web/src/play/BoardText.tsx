import type { Scene } from '@gridwise/core';
import { placeInWords, rowAndColumn, sceneText, type View } from '@gridwise/core/frontend';
import { type ReactNode, useEffect, useMemo, useState } from 'react';

/** A larger board is read out as a window of this many cells a side around the player, whose piece is the last. */
const WINDOW = 41;
const PAUSE_MS = 200;

function around({ grid, pieces, focus }: Scene): { scene: Scene; top: number; left: number } {
  const [row, column] = rowAndColumn(grid, pieces.at(-1)?.cell ?? focus);
  const [width, height] = [Math.min(WINDOW, grid.width), Math.min(WINDOW, grid.height)];
  const top = Math.min(grid.height - height, Math.max(0, row - (WINDOW >> 1)));
  const left = Math.min(grid.width - width, Math.max(0, column - (WINDOW >> 1)));
  const starts = Array.from({ length: height }, (_, down) => (top + down) * grid.width + left);
  const cells = starts.map((start) => grid.cells.slice(start, start + width)).join('');
  const inside = (cell: number): number => {
    const [across, down] = [(cell % grid.width) - left, Math.floor(cell / grid.width) - top];
    return across >= 0 && across < width && down >= 0 && down < height ? down * width + across : -1;
  };
  const shown = pieces.filter(({ cell }) => inside(cell) >= 0).map((piece) => ({ ...piece, cell: inside(piece.cell) }));
  return { scene: { grid: { width, height, cells }, pieces: shown, focus: inside(focus) }, top, left };
}

/** The text of a large board takes a millisecond or two to lay out, so it waits until the moves pause. */
function useSettled(scene: Scene): Scene {
  const [settled, setSettled] = useState(scene);
  const isLarge = scene.grid.cells.length > WINDOW * WINDOW;
  useEffect(() => {
    if (!isLarge) return undefined;
    const timer = setTimeout(setSettled, PAUSE_MS, scene);
    return () => clearTimeout(timer);
  }, [scene, isLarge]);
  return isLarge && settled.grid === scene.grid ? settled : scene;
}

/** The board for screen readers, in the signs of the terminal's plain mode. */
export function BoardText({ view }: { view: View }): ReactNode {
  const scene = useSettled(view.scene);
  const { rows, key, top, left } = useMemo(() => {
    const part = around(scene);
    return { ...part, ...sceneText(part.scene) };
  }, [scene]);
  return (
    <section className="unseen" aria-label="The board as text">
      {top + left > 0 && <p>{`From row ${top + 1}, column ${left + 1}:`}</p>}
      <pre>{rows.join('\n')}</pre>
      <p>{key}</p>
    </section>
  );
}

/** A button on each cell of the frame, for keyboards and screen readers. Pointers reach the board beneath. */
export function TileButtons({ scene, onPress }: { scene: Scene; onPress(cell: number): void }): ReactNode {
  const { grid, pieces } = scene;
  return (
    <div className="tiles" style={{ gridTemplateColumns: `repeat(${grid.width}, var(--cell))` }}>
      {Array.from(grid.cells, (_, cell) => cell).map((cell) => {
        const tile = pieces.find((piece) => piece.cell === cell);
        const name = `${tile ? `Tile ${tile.id}` : 'Gap'}, ${placeInWords(grid, cell)}`;
        return (
          <button
            key={cell}
            type="button"
            aria-label={tile?.home ? `${name}, in place` : name}
            onClick={() => onPress(cell)}
          />
        );
      })}
    </div>
  );
}
