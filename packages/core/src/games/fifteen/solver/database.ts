import type { Size } from '../../../grid.ts';
import { type Board, cellsApart, reflect, reflectCell, tabulateNeighbours } from './board.ts';
import { countBits, EDGES, edgeBetween, type Layouts, listLayouts } from './layouts.ts';
import { ORDER_BITS, ORDER_MASK, rankOrder, shiftTable } from './orders.ts';
import type { Partition } from './partitions.ts';
import { fillTable, LAYOUT_WORDS } from './pattern-table.ts';

/**
 * Additive pattern databases (Korf and Felner, "Disjoint pattern database heuristics", 2002). A board is seen in two
 * views of three patterns each. The distances of a view's patterns add up to a lower bound on the moves left.
 */
export interface Database {
  readonly layouts: Layouts;
  /** By view. A square has one, which serves for the board and for its reflection. */
  readonly partitions: readonly Partition[];
  readonly tables: Int32Array;
  /** By pattern, from 0 to 5: where its table starts, and its layout when it is home. */
  readonly starts: Int32Array;
  readonly goals: readonly number[];
  /** At `gap * 4 + way`: the cell that the gap goes to, the edge in each view, and the ways on from there, a byte each. */
  readonly geometry: Int32Array;
}

/** A pattern's state is `layout << ORDER_BITS | order`, with its distance modulo 4 from this bit up. */
export const DISTANCE_SHIFT = 26;

function cellsWhere(items: readonly number[], isIn: (item: number) => boolean): number {
  return items.reduce((cells, item, cell) => (isIn(item) ? cells | (1 << cell) : cells), 0);
}

/** The ways that the gap can go from a cell, a bit for each. */
export function waysFrom(neighbours: Int8Array, cell: number): number {
  return cellsWhere([...neighbours.subarray(cell * 4, cell * 4 + 4)], (next) => next >= 0);
}

function tabulateMoves(size: Size): Int32Array {
  const neighbours = tabulateNeighbours(size);
  const inSecondView = (cell: number): number => (size.width === size.height ? reflectCell(size, cell) : cell);
  return Int32Array.from(neighbours, (to, at) => {
    if (to < 0) return 0;
    const edges = edgeBetween(size, at >> 2, to) | (edgeBetween(size, inSecondView(at >> 2), inSecondView(to)) << 8);
    return to | (edges << 8) | ((waysFrom(neighbours, to) ^ (1 << ((at & 3) ^ 1))) << 24);
  });
}

export function* buildDatabase(size: Size, partitions: readonly Partition[]): Generator<void, Database> {
  const homes = partitions.flatMap((partition) => [0, 1, 2].map((part) => cellsWhere(partition, (of) => of === part)));
  const distinct = [...new Set(homes)];
  const layouts = listLayouts(size, homes.map(countBits));
  const goalOf = (home: number): number => layouts.find(home, size.width * size.height - 1);
  const length = layouts.covered.length * LAYOUT_WORDS;
  const tables = new Int32Array(distinct.length * length);
  for (const [at, home] of distinct.entries()) {
    yield* fillTable(layouts, goalOf(home), tables.subarray(at * length));
  }
  const patterns = homes.length === 3 ? [...homes, ...homes] : homes;
  const starts = Int32Array.from(patterns, (home) => distinct.indexOf(home) * length);
  return { layouts, partitions, tables, starts, goals: patterns.map(goalOf), geometry: tabulateMoves(size) };
}

/** The layout and order of a pattern after one of its tiles slides along an edge. */
function slide(slides: Int32Array, state: number, edge: number): number {
  const next = slides[(state >> ORDER_BITS) * EDGES + edge];
  return (next & ~ORDER_MASK) | shiftTable()[((next & ORDER_MASK) << ORDER_BITS) | (state & ORDER_MASK)];
}

/** The second-lowest bit of the distance of a layout and order. */
function tableBit(tables: Int32Array, start: number, placement: number): number {
  return (tables[start + (placement >> ORDER_BITS) * LAYOUT_WORDS + ((placement & ORDER_MASK) >> 5)] >> placement) & 1;
}

/** A table holds no whole distances, so this walks downhill to the goal and counts the steps. */
function distanceOf(database: Database, pattern: number, placement: number, isOdd: number): number {
  const { layouts, tables, starts, goals } = database;
  let steps = 0;
  let below = 2 * tableBit(tables, starts[pattern], placement) + isOdd - 1;
  for (let [here, edge] = [placement, 0]; here !== goals[pattern] << ORDER_BITS; edge = (edge + 1) % EDGES) {
    const next = slide(layouts.slides, here, edge);
    if (next >> ORDER_BITS === 0 || tableBit(tables, starts[pattern], next) !== ((below >> 1) & 1)) continue;
    here = next;
    steps++;
    below--;
  }
  return steps;
}

export interface View {
  /** Of its three patterns. */
  readonly states: readonly number[];
  /** The pattern of the tile on each cell of the board, in two bits. */
  readonly owners: number;
  readonly estimate: number;
}

export function viewBoard(database: Database, board: Board, view: number): View {
  const isReflected = view === database.partitions.length;
  const partition = database.partitions[isReflected ? 0 : view];
  const { tiles } = isReflected ? reflect(board) : board;
  let [owners, estimate] = [0, 0];
  const states = [0, 1, 2].map((part) => {
    const isIn = (tile: number): boolean => tile !== 0 && partition[tile - 1] === part;
    const members = tiles.filter(isIn);
    let apart = 0;
    for (const tile of members) {
      const cell = tiles.indexOf(tile);
      apart += cellsApart(board, cell, tile - 1);
      owners |= part << (2 * (isReflected ? reflectCell(board, cell) : cell));
    }
    const layout = database.layouts.find(cellsWhere(tiles, isIn), tiles.indexOf(0));
    const placement = (layout << ORDER_BITS) | rankOrder(members);
    const distance = distanceOf(database, 3 * view + part, placement, apart % 2);
    estimate += distance;
    return ((distance % 4) << DISTANCE_SHIFT) | placement;
  });
  return { states, owners, estimate };
}
