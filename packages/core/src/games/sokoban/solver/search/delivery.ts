import { type IndexedBoard, isTractable } from '../model/board.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import { Walker } from '../shorten/walker.ts';

const CELLS_PER_YIELD = 20_000;
const TRIES = 4;

interface Delivery {
  readonly pushes: number[];
  /** The boxes that could not be delivered. */
  readonly left: number[];
}

/** One try, with the boxes in this order. */
function* deliver({ board, to, isTarget }: SearchDirection, order: number[]): Generator<void, Delivery> {
  const walker = new Walker(board);
  const { filled } = walker;
  /** The push that brings the box in hand to each cell, or 0. */
  const via = new Int32Array(board.size);
  const pushes: number[] = [];

  /** A shortest way to a goal, if the player could get round the box at every turn. */
  function* findWay(box: number): Generator<void, number[]> {
    const cells = [box];
    let at = 0;
    for (; at < cells.length && !isTarget[cells[at]]; at++) {
      for (let state = cells[at] * 4; state < cells[at] * 4 + 4; state++) {
        const behind = board.next[state];
        if (filled[to[state]] || via[to[state]] !== 0 || (filled[behind] && behind !== box)) continue;
        via[to[state]] = state;
        cells.push(to[state]);
      }
      if (at % CELLS_PER_YIELD === 0) yield;
    }
    const way: number[] = [];
    for (let cell = cells[at] ?? box; cell !== box; cell = via[cell] >> 2) way.push(via[cell]);
    for (const cell of cells) via[cell] = 0;
    return way.reverse();
  }

  function follow(way: readonly number[]): boolean {
    const { player } = walker;
    const stop = way.findIndex((push) => walker.play(push) === null);
    if (stop < 0) for (const push of way) pushes.push(push);
    else {
      filled[way[stop] >> 2] = 0;
      filled[way[0] >> 2] = 1;
      walker.player = player;
    }
    return stop < 0 && way.length > 0;
  }

  for (let waiting = order; ; ) {
    const left: number[] = [];
    for (const box of waiting) if (!follow(yield* findWay(box))) left.push(box);
    if (left.length === waiting.length) return { pushes, left };
    waiting = left;
  }
}

/**
 * Pushes one box after another to the nearest empty goal, as far as that goes. Boxes that get shut in go first in the
 * next try. A box costs only the floor that is nearer than its goal, so this suits great halls.
 */
export function* deliverBoxes(direction: SearchDirection): Generator<void, Delivery> {
  let order = [...direction.board.boxes].filter((box) => !direction.isTarget[box]);
  for (let tries = 1; ; tries++) {
    const delivery = yield* deliver(direction, order);
    if (delivery.left.length === 0 || tries === TRIES) return delivery;
    order = [...new Set([...delivery.left, ...order])];
  }
}

/** Whether a level is so large that the searches are slow, and plain delivery is worth a try. */
export function isHall(board: IndexedBoard): boolean {
  return board.size * board.boxes.length > 100_000 || !isTractable(board);
}
