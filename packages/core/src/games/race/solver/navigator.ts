import { ACTIONS, type Action, destination, type Maze } from '../maze.ts';
import { actionTo, graphOf } from './graph.ts';
import { stepNearer } from './judge.ts';

/** What a strategy needs to find its way. A cell is a number: `row * maze.width + column`. */
export interface Navigator {
  /** The cells where the race takes place. */
  readonly cells: readonly number[];
  /** The steps of a shortest path. It is quickest when `from` is the cell that stays the same in a loop. */
  distance(from: number, to: number): number;
  /** The legal moves from a cell, staying last, with the cell that each leads to. */
  moves(cell: number): { move: Action; to: number }[];
  /** The first move of a shortest path, or `stay` on arrival. */
  towards(from: number, to: number): Action;
}

export function createNavigator(maze: Maze): Navigator {
  const graph = graphOf(maze);
  function nodeOf(cell: number): number {
    if (graph.nodeOf[cell] >= 0) return graph.nodeOf[cell];
    throw new RangeError(`${cell} is not a cell of the race`);
  }
  return {
    cells: [...graph.cellOf],
    distance: (from, to) => graph.distances(nodeOf(from))[nodeOf(to)],
    moves: (cell) => ACTIONS.map((move) => ({ move, to: destination(maze, cell, move) })).filter(({ to }) => to >= 0),
    towards: (from, to) =>
      actionTo(maze, graph, nodeOf(from), stepNearer(graph, graph.distances(nodeOf(to)), nodeOf(from))),
  };
}
