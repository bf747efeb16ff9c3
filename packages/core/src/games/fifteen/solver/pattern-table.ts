import { countBits, EDGES, type Layouts, MAX_LAYOUTS } from './layouts.ts';
import { once } from './once.ts';
import {
  BYTE_ENTRIES,
  ORDER_BITS,
  ORDER_MASK,
  ORDERS_PER_WORD,
  orderCount,
  shiftTable,
  wordShiftTable,
} from './orders.ts';

/** A table has a bit for each of the 720 orders of a layout, in this many words. */
export const LAYOUT_WORDS = 30;

type Fill = (layouts: Layouts, goal: number, table: Int32Array) => Generator<void>;

/** A breadth-first search that carries sets of orders, as bits, from layout to layout. */
function createFill(): Fill {
  const shifts = shiftTable();
  const wordShifts = wordShiftTable();
  const reached = new Int32Array(MAX_LAYOUTS * LAYOUT_WORDS);
  const expanded = new Int32Array(MAX_LAYOUTS * LAYOUT_WORDS);
  const marked = new Int32Array(MAX_LAYOUTS * LAYOUT_WORDS);
  /** By layout, the distance at which a slide last led to it. */
  const touched = new Uint8Array(MAX_LAYOUTS);
  // The words that have orders to expand: their bits, and the order of their bit 0.
  const fresh = new Int32Array(LAYOUT_WORDS + 1);
  const firstOrders = new Int32Array(LAYOUT_WORDS + 1);

  function takeFresh(layout: number, words: number, mark: number): number {
    const start = layout * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      const bits = reached[start + word] ^ expanded[start + word];
      expanded[start + word] ^= bits;
      marked[layout * LAYOUT_WORDS + word] |= bits & mark;
      fresh[count] = bits;
      firstOrders[count] = word << 5;
      count += -bits >>> 31;
    }
    return count;
  }

  function carry(target: number, shift: number, count: number): void {
    if (shift === 0) {
      for (let at = 0; at < count; at++) reached[target + (firstOrders[at] >> 5)] |= fresh[at];
      return;
    }
    for (let at = 0; at < count; at++) {
      const order = shifts[shift | firstOrders[at]];
      const start = (order & 31) * BYTE_ENTRIES;
      const bits = fresh[at];
      reached[target + (order >> 5)] |=
        wordShifts[start + (bits & 255)] |
        wordShifts[start + 256 + ((bits >> 8) & 255)] |
        wordShifts[start + 512 + (bits >> 16)];
    }
  }

  function expandLayout(slides: Int32Array, layout: number, words: number, distance: number): number {
    const count = takeFresh(layout, words, distance & 2 ? -1 : 0);
    for (let edge = 0; count > 0 && edge < EDGES; edge++) {
      const slide = slides[layout * EDGES + edge];
      if (slide === 0) continue;
      touched[slide >> ORDER_BITS] = distance + 1;
      carry((slide >> ORDER_BITS) * words, (slide & ORDER_MASK) << ORDER_BITS, count);
    }
    return count;
  }

  function expandLayer(slides: Int32Array, words: number, distance: number): number {
    let count = 0;
    for (let layout = 0; layout < slides.length / EDGES; layout++) {
      if (touched[layout] === distance) count += expandLayout(slides, layout, words, distance);
    }
    return count;
  }

  return function* ({ slides, covered }, goal, table) {
    const words = Math.ceil(orderCount(countBits(covered[goal])) / ORDERS_PER_WORD);
    for (const bits of [reached, expanded]) bits.fill(0, 0, covered.length * words);
    const result = marked.subarray(0, covered.length * LAYOUT_WORDS).fill(0);
    touched.fill(0);
    reached[goal * words] = 1;
    for (let distance = 0; expandLayer(slides, words, distance) > 0; distance++) yield;
    table.set(result);
  };
}

const sharedFill = /* @__PURE__ */ once(createFill);

/**
 * Fills the table of the pattern whose home is the layout `goal`, with a yield for each distance. A slide changes the
 * distance by exactly one, so its second-lowest bit tells which way, and the table keeps only that (after Breyer and
 * Korf, "1.6-bit pattern databases", 2010). No slide joins two layouts of one layer, so a layer can be worked in place.
 */
export function fillTable(layouts: Layouts, goal: number, table: Int32Array): Generator<void> {
  return sharedFill()(layouts, goal, table);
}
