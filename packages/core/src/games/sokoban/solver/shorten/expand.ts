import { Blocks } from '../model/blocks.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { MacroMove } from '../search/searcher.ts';
import { Heap } from '../store/heap.ts';
import { Walker } from './walker.ts';

/** What a push costs, beside 1 for each change of side: the fewest pushes, and then the straightest. */
const PUSH = 64;

/** Turns macro moves into pushes, yielding after each. */
export function* expandMacros(direction: SearchDirection, macros: readonly MacroMove[]): Generator<void, number[]> {
  const { board, to } = direction;
  const walker = new Walker(board);
  const { filled } = walker;
  const blocks = new Blocks(board);
  const costs = new Int32Array(board.size * 4);
  /** The push that leads to each state, and the state that this push was walked round from. */
  const via = new Int32Array(board.size * 4);
  const origin = new Int32Array(board.size * 4);
  const open = new Heap();
  const pushes: number[] = [];

  function pushFrom(cell: number, sides: number, state: number): void {
    for (let push = cell * 4; push < cell * 4 + 4; push++) {
      const after = to[push] * 4 + (push & 3);
      const cost = costs[state] + PUSH + (push === state ? 0 : 1);
      if (!((sides >> (push & 3)) & 1) || filled[to[push]] || (costs[after] !== 0 && costs[after] <= cost)) continue;
      costs[after] = cost;
      via[after] = push;
      origin[after] = state;
      open.push(cost, after);
    }
    board.meter.work += 10;
  }

  function search(macro: MacroMove): number {
    pushFrom(macro.from, blocks.facing(macro.from, walker.player), 0);
    while (open.size > 0) {
      const state = open.pop();
      const sides = blocks.joined(state);
      if (state >> 2 === macro.to && (macro.after === 0 || sides === blocks.facing(macro.to, macro.after)))
        return state;
      pushFrom(state >> 2, sides, state);
    }
    throw new Error('the solver planned a move that cannot be made');
  }

  function pushesOf(macro: MacroMove): number[] {
    const single = macro.from * 4 + board.next.subarray(macro.from * 4, macro.from * 4 + 4).indexOf(macro.before);
    if (single >> 2 === macro.from && macro.before !== 0 && to[single] === macro.to && macro.after === macro.from)
      return [single];
    filled[macro.from] = 0;
    blocks.explore(filled, walker.player);
    costs.fill(0);
    open.size = 0;
    const run: number[] = [];
    for (let state = search(macro); state !== 0; state = origin[state]) run.push(via[state]);
    return run.reverse();
  }

  for (const macro of macros) {
    for (const push of pushesOf(macro)) {
      walker.force(push);
      pushes.push(push);
    }
    yield;
  }
  return pushes;
}
