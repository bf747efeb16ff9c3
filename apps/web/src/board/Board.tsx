import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { isTyping } from '../app/fields.tsx';
import { IconButton } from '../app/Icon.tsx';
import { type Gestures, listenForGestures } from './gestures.ts';
import type { Sight } from './painter.ts';
import { createStage, type Stage } from './stage.ts';

const ZOOM_STEP = 1.3;
const PAN_STEP = 120;
/** A board that fits with cells of this many pixels has no need of the zoom buttons, which would cover it on a phone. */
const FINGER = 22;
const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
};

interface BoardProps extends Sight, Gestures {
  label: string;
  /** Laid exactly over the cells. */
  children?: ReactNode;
}

/** Gives the keys back to the game. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true });
}

/** Whether a key zoomed or panned. */
function steer(stage: Stage, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey && PANS[key]) stage.pan({ x: PANS[key][0] * PAN_STEP, y: PANS[key][1] * PAN_STEP });
  else if (ctrlKey || metaKey || altKey) return false;
  else if (key === '+' || key === '=') stage.zoom(ZOOM_STEP);
  else if (key === '-') stage.zoom(1 / ZOOM_STEP);
  else if (key === '0') stage.fit();
  else return false;
  return true;
}

export function Board(props: BoardProps): ReactNode {
  const { look, scene, marks, shades, picture, label, children } = props;
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const zooms = look.game !== 'fifteen';
  const current = useEffectEvent(() => ({ ...props, zooms }));

  useLayoutEffect(() => {
    const area = surface.current as HTMLDivElement;
    const created = createStage(area.firstElementChild as HTMLCanvasElement, current(), ({ x, y, size }) => {
      const style = overlay.current?.style;
      style?.setProperty('translate', `${x}px ${y}px`);
      style?.setProperty('--cell', `${size}px`);
      area.toggleAttribute('data-roomy', size >= FINGER && !created.overflows());
    });
    const listening = new AbortController();
    listenForGestures(area, created, current, listening.signal);
    setStage(created);
    focusBoard();
    return () => {
      listening.abort();
      created.close();
    };
  }, []);

  useLayoutEffect(
    () => stage?.show({ look, scene, marks, shades, picture }),
    [stage, look, scene, marks, shades, picture],
  );

  // The screen listens on the document, so a key gets here only after the game has passed it by.
  useEffect(() => {
    if (!stage || !zooms) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      if (!event.defaultPrevented && !isTyping(event) && steer(stage, event)) event.preventDefault();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [stage, zooms]);

  return (
    <div className="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, so that screen readers pass keys on */}
      <div ref={surface} className="surface" role="application" aria-label={label} tabIndex={0}>
        <canvas />
        <div ref={overlay} className="overlay">
          {children}
        </div>
      </div>
      {zooms && (
        <div className="zoom">
          <IconButton icon="minus" label="Zoom out" onClick={() => stage?.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="fit" label="Fit the board" onClick={() => stage?.fit()} />
          <IconButton icon="plus" label="Zoom in" onClick={() => stage?.zoom(ZOOM_STEP)} />
        </div>
      )}
    </div>
  );
}
