import { Writable } from 'node:stream';
import type { DOMElement } from 'ink';
import { showable } from './locale.ts';
import { ESC, RESET } from './style.ts';

/** A place on the screen, in columns and rows from 0. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A box that Ink lays out, and that is drawn or clicked without Ink. */
export interface Region {
  readonly element: DOMElement;
  /** Finished rows, from the top left of the area. */
  draw?(area: Area): readonly string[];
  click?(x: number, y: number, area: Area): void | Promise<void>;
}

export interface Painter {
  /** Takes each whole frame that Ink renders. */
  readonly frames: NodeJS.WriteStream;
  /** Returns the function that removes the region. */
  add(region: Region): () => void;
  click(x: number, y: number): void | Promise<void>;
  /** Forgets what the screen shows, as after a resize. */
  reset(): void;
  stop(): void;
}

function areaOf(element: DOMElement): Area {
  let [x, y] = [0, 0];
  for (let node: DOMElement | undefined = element; node?.yogaNode; node = node.parentNode) {
    x += node.yogaNode.getComputedLeft();
    y += node.yogaNode.getComputedTop();
  }
  return { x, y, width: element.yogaNode?.getComputedWidth() ?? 0, height: element.yogaNode?.getComputedHeight() ?? 0 };
}

/** A terminal that was never given a size reports 0. */
export function windowSize(): { columns: number; rows: number } {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/**
 * Writes the rows that changed, each at its own place, so nothing scrolls or flickers. Boards are laid over Ink's frame
 * here because Ink parses every coloured character again in each frame, which costs more than a key may take.
 */
export function createPainter(): Painter {
  const regions = new Set<Region>();
  let frame = '';
  let shown: { text: string; overlay: string }[] = [];
  let state: 'idle' | 'due' | 'stopped' = 'idle';

  function paint(): void {
    if (state === 'stopped') return;
    state = 'idle';
    const lines = frame.split('\n');
    const rows = Array.from({ length: windowSize().rows }, (_, y) => ({ text: lines[y] ?? '', overlay: '' }));
    for (const { element, draw } of regions) {
      const area = areaOf(element);
      const drawn = area.width > 0 && area.height > 0 ? (draw?.(area) ?? []) : [];
      drawn.slice(0, area.height).forEach((line, at) => {
        const row = rows[area.y + at];
        if (row && line) row.overlay += `${ESC}[${area.x + 1}G${line}${RESET}`;
      });
    }
    const changes = rows.map(({ text, overlay }, y) =>
      text === shown[y]?.text && overlay === shown[y].overlay
        ? ''
        : `${ESC}[${y + 1}H${ESC}[K${text}${RESET}${overlay}`,
    );
    shown = rows;
    // Mode 2026 asks the terminal to show the changes at one moment.
    if (changes.some(Boolean)) process.stdout.write(`${ESC}[?2026h${showable(changes.join(''))}${ESC}[?2026l`);
  }

  function schedule(): void {
    if (state !== 'idle') return;
    state = 'due';
    queueMicrotask(paint);
  }

  const frames = new Writable({
    decodeStrings: false,
    write(text: string, _, done) {
      frame = text;
      schedule();
      done();
    },
  });
  Object.defineProperty(frames, 'columns', { get: () => windowSize().columns });

  return {
    frames: frames as NodeJS.WriteStream,
    add(region) {
      regions.add(region);
      schedule();
      return () => regions.delete(region);
    },
    click(x, y) {
      const hit = [...regions]
        .map(({ element, click }) => ({ click, area: areaOf(element) }))
        .find(({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height);
      return hit?.click?.(x - hit.area.x, y - hit.area.y, hit.area);
    },
    reset() {
      shown = [];
    },
    stop() {
      state = 'stopped';
    },
  };
}
