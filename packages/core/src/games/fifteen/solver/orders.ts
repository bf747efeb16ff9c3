import { once } from './once.ts';

/** The most tiles in a pattern. Their 720 orders are numbered in `ORDER_BITS` bits. */
export const MAX_PATTERN = 6;
export const ORDER_BITS = 10;
export const ORDER_MASK = 0x3ff;

export function orderCount(tiles: number): number {
  return tiles <= 1 ? 1 : tiles * orderCount(tiles - 1);
}

/** Numbers an order from 0, for ascending. Larger items added at the end keep the number, so all sizes share it. */
export function rankOrder(items: readonly number[]): number {
  let rank = 0;
  for (let at = items.length - 1; at > 0; at--) {
    rank *= at + 1;
    for (let before = 0; before < at; before++) if (items[before] > items[at]) rank++;
  }
  return rank;
}

/** A shift takes the tile at one place of the reading order to another. Shift 0 changes nothing. */
export function shiftOf(from: number, to: number): number {
  return from === to ? 0 : from * MAX_PATTERN + to;
}

function tabulateShifts(): Uint16Array {
  const table = new Uint16Array((MAX_PATTERN * MAX_PATTERN) << ORDER_BITS);
  let orders: number[][] = [[]];
  for (let item = 0; item < MAX_PATTERN; item++) {
    orders = orders.flatMap((order) => Array.from({ length: item + 1 }, (_, at) => order.toSpliced(at, 0, item)));
  }
  const ranks = orders.map(rankOrder);
  const swaps = Array.from({ length: MAX_PATTERN - 1 }, () => new Uint16Array(orders.length));
  orders.forEach((order, index) => {
    table[ranks[index]] = ranks[index];
    swaps.forEach((swap, at) => {
      swap[ranks[index]] = rankOrder(order.toSpliced(at, 2, order[at + 1], order[at]));
    });
  });
  // Each shift is one that is a place shorter, and then a swap of two neighbours.
  const extend = (from: number, via: number, to: number): void => {
    const [shorter, longer] = [shiftOf(from, via) << ORDER_BITS, shiftOf(from, to) << ORDER_BITS];
    const swap = swaps[Math.min(via, to)];
    for (let rank = 0; rank < swap.length; rank++) table[longer + rank] = swap[table[shorter + rank]];
  };
  for (let from = 0; from < MAX_PATTERN; from++) {
    for (let to = from + 1; to < MAX_PATTERN; to++) extend(from, to - 1, to);
    for (let to = from - 1; to >= 0; to--) extend(from, to + 1, to);
  }
  return table;
}

/** At `shift << ORDER_BITS | order`, the order after the shift. */
export const shiftTable = /* @__PURE__ */ once(tabulateShifts);
