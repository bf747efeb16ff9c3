import type { Skin } from '../skin.ts';
import { fill, oval, type Pen, slab, stroke } from './pen.ts';

/** Which of a wall's neighbours are walls too. */
export interface Joins {
  readonly up: boolean;
  readonly right: boolean;
  readonly down: boolean;
  readonly left: boolean;
}

export const STAR = 'M50 12l11 26 28 2-21 19 6 28-24-15-24 15 6-28-21-19 28-2z';

/** Where the top of a wall ends and its front begins. */
const FRONT = 74;

export function drawWall(pen: Pen, skin: Skin, { up, right, down, left }: Joins): void {
  if (skin.walls === 'glyphs') {
    if (skin.look.ground === 'maze') stroke(pen, skin.wall, 9, 'M50 22v56M26 36l48 28M26 64l48-28');
    else fill(pen, skin.wall, 'M12 12h76v76H12z');
    return;
  }
  const round = skin.walls === 'hedge' ? 34 : 16;
  const corners = [up || left, up || right, down || right, down || left].map((joined) => (joined ? 0 : round));
  const block = (colour: string, height: number): void => {
    pen.beginPath();
    pen.roundRect(0, 0, 100, height, corners);
    pen.fillStyle = colour;
    pen.fill();
    pen.clip();
  };
  block(skin.wallFace, 100);
  if (skin.walls === 'bricks' && !down) stroke(pen, '#0002', 3, `M25 ${FRONT}v26M75 ${FRONT}v26`);
  block(skin.wall, down ? 100 : FRONT);
  if (skin.walls === 'bricks') {
    fill(pen, '#ffffff14', slab(5, 5, 40, 28, 4) + slab(30, 42, 40, 28, 4));
    const courses = `M0 37h100M0 ${FRONT}h100M50 0v37M25 37v37M75 37v37M50 ${FRONT}v26${up ? 'M0 1h100' : ''}`;
    stroke(pen, '#0000001c', 3, courses);
  }
  if (skin.walls === 'hedge') {
    stroke(pen, '#ffffff2a', 5, 'M18 30q8-12 18-2M58 22q9-10 18 0M38 56q9-11 18-1M72 86q7-9 15-1');
    stroke(pen, '#0002', 5, 'M66 52q8 9 17 0M12 84q9 9 18 0');
  }
  if (!up && skin.walls !== 'plain') fill(pen, '#fff3', 'M0 0h100v5H0z');
}

export function drawGoal(pen: Pen, skin: Skin): void {
  if (skin.walls === 'glyphs') {
    stroke(pen, skin.goal, 6, STAR);
    return;
  }
  fill(pen, `${skin.goal}22`, oval(50, 50, 26));
  stroke(pen, skin.goal, 6, oval(50, 50, 26));
  fill(pen, skin.goal, 'M50 36l14 14-14 14-14-14z');
}

/** The frame around a tray's tiles, `width` by `height` cells. */
export function drawTray(pen: Pen, skin: Skin, width: number, height: number): void {
  const [across, down] = [width * 100, height * 100];
  if (skin.walls === 'glyphs') {
    fill(pen, skin.floor, slab(-8, -8, across + 16, down + 16, 4));
    stroke(pen, skin.wall, 2, slab(-8, -8, across + 16, down + 16, 4));
    return;
  }
  for (const [colour, drop] of [
    [skin.tray, 5],
    ['#0005', 5],
    [skin.tray, 0],
  ] as const) {
    fill(pen, colour, slab(-17, -17, across + 34, down + 34 + drop, 27));
  }
  stroke(pen, '#fff3', 1.5, slab(-14, -14, across + 28, down + 28, 24));
  fill(pen, '#1c0f08a0', slab(-3, -3, across + 6, down + 6, 16));
}
