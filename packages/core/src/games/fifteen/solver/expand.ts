import { DISTANCE_SHIFT } from './database.ts';
import { EDGES } from './layouts.ts';
import { once } from './once.ts';
import { ORDER_BITS, ORDER_MASK, shiftTable } from './orders.ts';
import { LAYOUT_WORDS } from './pattern-table.ts';
import { MAX_BATCH, MAX_DEPTH, NODE_WORDS, OWNERS, PARENT, SUMMARY, workspace } from './workspace.ts';

/** Above a new state's own bits: 2 where its distance fell by one, 0 where it rose. */
const FALL_SHIFT = 28;
const HASH_BITS = 12;

/**
 * Expands the queue from `first` up to `end`, keeping the children that may reach the goal in under `left` moves. They
 * become the nodes from number `count` on, and the new count is returned.
 */
type Expand = (first: number, end: number, left: number, count: number) => number;

/**
 * A batch goes through one short loop after another, and no branch in them depends on a table. That lets the processor
 * fetch the entries for many moves at once, where a plain depth-first search would wait for each.
 */
function createExpand(): Expand {
  const { tables, slides, starts, geometry, nodes, queue } = workspace();
  const shifts = shiftTable();
  /** Each is `address << 2 | way`. */
  const moves = new Int32Array(4 * MAX_BATCH);
  // Two entries a move, one for the pattern that it changes in each view.
  const states = new Int32Array(8 * MAX_BATCH);
  const next = new Int32Array(8 * MAX_BATCH);
  const words = new Int32Array(8 * MAX_BATCH);
  const kept = new Int32Array(4 * MAX_BATCH);
  const recent = new Int32Array(1 << HASH_BITS);
  const tally = new Int32Array(2 * MAX_DEPTH + 2);

  function listMoves(first: number, end: number): number {
    let count = 0;
    for (let at = first; at < end; at++) {
      const move = queue[at] << 2;
      const ways = nodes[(move >> 2) + SUMMARY] >> 24;
      moves[count] = move;
      count += ways & 1;
      moves[count] = move | 1;
      count += (ways >> 1) & 1;
      moves[count] = move | 2;
      count += (ways >> 2) & 1;
      moves[count] = move | 3;
      count += ways >> 3;
    }
    return count;
  }

  function findPatterns(count: number): void {
    for (let at = 0; at < count; at++) {
      const node = moves[at] >> 2;
      const step = geometry[((nodes[node + SUMMARY] & 15) << 2) | (moves[at] & 3)];
      const a = (nodes[node + OWNERS] >> (step << 1)) & 3;
      const b = 3 + ((nodes[node + OWNERS + 1] >> (step << 1)) & 3);
      const stateA = nodes[node + a];
      const stateB = nodes[node + b];
      states[2 * at] = stateA;
      states[2 * at + 1] = stateB;
      next[2 * at] = ((stateA >> ORDER_BITS) & 0xffff) * EDGES + ((step >> 8) & 255);
      next[2 * at + 1] = ((stateB >> ORDER_BITS) & 0xffff) * EDGES + ((step >> 16) & 255);
      words[2 * at] = starts[a];
      words[2 * at + 1] = starts[b];
    }
  }

  function lookUp(count: number): void {
    for (let at = 0; at < count; at++) next[at] = slides[next[at]];
    for (let at = 0; at < count; at++) {
      const slide = next[at];
      const order = shifts[((slide & ORDER_MASK) << ORDER_BITS) | (states[at] & ORDER_MASK)];
      next[at] = (slide & ~ORDER_MASK) | order;
      words[at] += (slide >> ORDER_BITS) * LAYOUT_WORDS + (order >> 5);
    }
    for (let at = 0; at < count; at++) words[at] = tables[words[at]];
    for (let at = 0; at < count; at++) {
      const risen = (states[at] >> DISTANCE_SHIFT) + 1;
      const fall = (risen ^ ((words[at] >> next[at]) << 1)) & 2;
      states[at] = next[at] | (((risen - fall) & 3) << DISTANCE_SHIFT) | (fall << FALL_SHIFT);
    }
  }

  function keepMoves(count: number, left: number): number {
    let keptCount = 0;
    for (let at = 0; at < count; at++) {
      const summary = nodes[(moves[at] >> 2) + SUMMARY];
      const overA = ((summary >> 8) & 255) + 1 - (states[2 * at] >> FALL_SHIFT) - left;
      const overB = ((summary >> 16) & 255) + 1 - (states[2 * at + 1] >> FALL_SHIFT) - left;
      kept[keptCount] = at;
      keptCount += (overA & overB) >>> 31;
    }
    return keptCount;
  }

  function writeChild(at: number, child: number): void {
    const node = moves[at] >> 2;
    const summary = nodes[node + SUMMARY];
    const step = geometry[((summary & 15) << 2) | (moves[at] & 3)];
    const ownersA = nodes[node + OWNERS];
    const ownersB = nodes[node + OWNERS + 1];
    const a = (ownersA >> (step << 1)) & 3;
    const b = (ownersB >> (step << 1)) & 3;
    const stateA = states[2 * at];
    const stateB = states[2 * at + 1];
    nodes[child] = nodes[node];
    nodes[child + 1] = nodes[node + 1];
    nodes[child + 2] = nodes[node + 2];
    nodes[child + 3] = nodes[node + 3];
    nodes[child + 4] = nodes[node + 4];
    nodes[child + 5] = nodes[node + 5];
    nodes[child + a] = stateA & ~(2 << FALL_SHIFT);
    nodes[child + 3 + b] = stateB & ~(2 << FALL_SHIFT);
    nodes[child + OWNERS] = ownersA ^ (a << (step << 1)) ^ (a << (summary << 1));
    nodes[child + OWNERS + 1] = ownersB ^ (b << (step << 1)) ^ (b << (summary << 1));
    const falls = ((stateA >> FALL_SHIFT) << 8) + ((stateB >> FALL_SHIFT) << 16);
    nodes[child + SUMMARY] = (step & 0x0f00000f) | ((summary & 0xffff00) + 0x10100 - falls);
    nodes[child + PARENT] = node;
  }

  /** Twins become one node, with the ways back to all its parents closed (Korf and others, "Frontier search", 2005). */
  function writeChildren(count: number, start: number): number {
    let child = start;
    for (let at = 0; at < count; at++) {
      writeChild(kept[at], child);
      const x = nodes[child];
      const y = nodes[child + 1];
      const z = nodes[child + 2];
      const hash = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b) ^ Math.imul(z, 0xc2b2ae35);
      const twin = recent[hash >>> (32 - HASH_BITS)];
      const isInLayer = ((twin - start) | (child - 1 - twin)) >= 0;
      if (isInLayer && nodes[twin] === x && nodes[twin + 1] === y && nodes[twin + 2] === z) {
        nodes[twin + SUMMARY] &= nodes[child + SUMMARY];
      } else {
        recent[hash >>> (32 - HASH_BITS)] = child;
        child += NODE_WORDS;
      }
    }
    return child;
  }

  /** A counting sort by the sum of the two estimates, which tells near from far better than the larger one does. */
  function enqueue(first: number, end: number, most: number): void {
    tally.fill(0, 0, most + 2);
    tally[0] = first;
    for (let at = first; at < end; at++) {
      const summary = nodes[at * NODE_WORDS + SUMMARY];
      const sum = ((summary >> 8) & 255) + ((summary >> 16) & 255);
      kept[at - first] = sum;
      tally[sum + 1]++;
    }
    for (let sum = 0; sum < most; sum++) tally[sum + 1] += tally[sum];
    for (let at = first; at < end; at++) queue[tally[kept[at - first]]++] = at * NODE_WORDS;
  }

  return (first, end, left, count) => {
    const moveCount = listMoves(first, end);
    findPatterns(moveCount);
    lookUp(2 * moveCount);
    const total = (writeChildren(keepMoves(moveCount, left), count * NODE_WORDS) / NODE_WORDS) | 0;
    enqueue(count, total, 2 * left);
    return total;
  };
}

export const sharedExpand = /* @__PURE__ */ once(createExpand);
