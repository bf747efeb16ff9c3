import type { Direction, Scene } from '@gridwise/core';
import type { Look } from '@gridwise/core/frontend';
import { clamp, type Point, placeOf } from './camera.ts';

const SLIDE_MS = 110;
const HOP_MS = 240;
const JUMP_MS = 520;

interface Flight {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly duration: number;
  /** The height of the arc, in cells. */
  readonly lift: number;
}

/** The difference between two scenes, as it plays out. */
export interface Motion {
  /** By the piece's place in the scene's list. */
  readonly flights: ReadonlyMap<number, Flight>;
  readonly facing: Direction;
  /** A gem's last jump. It stays drawn until the next move, so it can be seen without animation too. */
  readonly jump: Flight | null;
  readonly end: number;
}

export const AT_REST: Motion = { flights: new Map(), facing: 'down', jump: null, end: 0 };

/** The point of a flight when the share `done` of its way is behind. */
export function along({ from, to, lift }: Flight, done: number): Point {
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done - lift * 4 * done * (1 - done) };
}

export function shareDone({ start, duration }: Flight, now: number): number {
  return 1 - (1 - clamp((now - start) / duration, 0, 1)) ** 2;
}

/** A piece that is still under way turns from where it is, so that fast play never waits for an animation. */
export function animate(motion: Motion, look: Look, before: Scene, after: Scene, now: number): Motion {
  if (before.grid !== after.grid || before.pieces.length !== after.pieces.length) return AT_REST;
  const flights = new Map([...motion.flights].filter(([, flight]) => shareDone(flight, now) < 1));
  let { facing, end } = motion;
  let jump: Flight | null = null;
  let [moved, hopped] = [false, false];
  for (let index = 0; index < after.pieces.length; index++) {
    const { cell, kind } = after.pieces[index];
    if (cell === before.pieces[index].cell) continue;
    const { shape } = look.pieces[kind];
    const [last, to] = [placeOf(after.grid, before.pieces[index].cell), placeOf(after.grid, cell)];
    const [across, down] = [to.x - last.x, to.y - last.y];
    const distance = Math.hypot(across, down);
    const underWay = flights.get(index);
    const from = underWay ? along(underWay, shareDone(underWay, now)) : last;
    let flight: Flight = { from, to, start: now, duration: SLIDE_MS, lift: 0 };
    if (shape === 'gem') {
      flight = { from: last, to, start: now + SLIDE_MS, duration: JUMP_MS, lift: Math.min(3, 0.6 + distance / 5) };
      jump = flight;
    } else if (distance > 1) {
      flight = { ...flight, duration: HOP_MS, lift: across && down && shape !== 'tile' ? 0.4 : 0 };
      hopped = true;
    }
    if (shape === 'walker') {
      if (Math.abs(across) > Math.abs(down)) facing = across > 0 ? 'right' : 'left';
      else facing = down > 0 ? 'down' : 'up';
    }
    flights.set(index, flight);
    end = Math.max(end, flight.start + flight.duration);
    moved = true;
  }
  // Where a runner hops too, this is another race or another moment of one, and the gem didn't jump.
  return moved ? { flights, facing, jump: hopped ? null : jump, end } : motion;
}
