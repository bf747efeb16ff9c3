import { type Mark, SHADE } from '@gridwise/core/frontend';
import type { Skin } from '../skin.ts';
import { fill, oval, type Pen, slab, stroke } from './pen.ts';

const QUARTER_TURNS = { right: 0, down: 1, left: 2, up: 3 } as const;
const RING = slab(5, 5, 90, 90, 15);
const BURST = 'M50-10v-28M50 110v28M-10 50h-28M110 50h28M5 5l-20-20M95 5l20-20M5 95l-20 20M95 95l20 20';
const CORNERS = 'M6 30V6h24M70 6h24v24M94 70v24H70M30 94H6V70';

/** A line with a rim in the floor's colour, which shows on any piece. */
function rimmed(pen: Pen, skin: Skin, colour: string, path: string): void {
  const width = skin.look.ground === 'tray' ? 4.5 : 7;
  stroke(pen, skin.floor, width + 4, path);
  stroke(pen, colour, width, path);
}

export function drawMark(pen: Pen, skin: Skin, { kind, direction }: Mark): void {
  if (kind === 'cursor') rimmed(pen, skin, skin.ink, CORNERS);
  else if (kind === 'route') fill(pen, skin.hint, oval(50, 50, 15));
  else if (kind === 'taken') rimmed(pen, skin, skin.hint, BURST);
  else if (kind === 'target') rimmed(pen, skin, skin.hint, oval(50, 50, 34) + oval(50, 50, 12));
  else if (kind !== 'deadlock') rimmed(pen, skin, skin.hint, RING);
  else {
    rimmed(pen, skin, skin.danger, RING);
    fill(pen, '#cf2540', oval(72, 28, 22));
    stroke(pen, '#fff', 7, 'M72 16v13M72 40v.1');
  }
  if (!direction) return;
  pen.translate(50, 50);
  pen.rotate((QUARTER_TURNS[direction] * Math.PI) / 2);
  pen.translate(50, 0);
  if (skin.look.ground === 'tray') pen.scale(0.6, 0.6);
  const arrow = 'M-10-10H8v-14L36 0 8 24V10h-18z';
  stroke(pen, skin.floor, 8, arrow);
  fill(pen, skin.hint, arrow);
}

export function shadeColour(skin: Skin, shade: number): string {
  if (shade === SHADE.dead) return skin.danger;
  if (shade === SHADE.reachable) return skin.hint;
  return shade === SHADE.player ? skin.player : skin.rival;
}

/** Each shade has a sign of its own beside its colour. Those of the runners have the runners' shapes. */
export function drawShade(pen: Pen, skin: Skin, shade: number): void {
  const colour = shadeColour(skin, shade);
  fill(pen, `${colour}${shade === SHADE.dead ? '1c' : '38'}`, 'M0 0h100v100H0z');
  if (shade === SHADE.dead) stroke(pen, `${colour}b0`, 5, 'M39 39l22 22M61 39L39 61');
  else if (shade === SHADE.rival) stroke(pen, colour, 7, 'M39 39h22v22H39z');
  else fill(pen, colour, oval(50, 50, 11));
}
