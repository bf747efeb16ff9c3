import type { Maze } from '../maze.ts';
import type { RacePosition } from '../state.ts';
import { graphOf, toNodes } from './graph.ts';

/** Who is nearer to each cell: 1 for M, -1 for L, and 0 for a tie or a cell outside the race. */
export function createTerritory(maze: Maze): (position: RacePosition) => Int8Array {
  const graph = graphOf(maze);
  return (position) => {
    const [fromRival, fromPlayer] = toNodes(graph, position).slice(0, 2).map(graph.distances);
    const owners = new Int8Array(maze.cells.length);
    for (let node = 0; node < graph.size; node++) {
      owners[graph.cellOf[node]] = Math.sign(fromRival[node] - fromPlayer[node]);
    }
    return owners;
  };
}
