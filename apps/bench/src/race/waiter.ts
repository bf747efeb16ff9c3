import type { Maze, Strategy } from '@gridwise/core';
import { createNavigator } from '@gridwise/core/solve/race';

/**
 * A thoughtful player's rule. When behind, it goes to the cell within reach that is nearer than the stone's cell to the
 * most of the maze.
 */
export function createWaiter(maze: Maze): Strategy {
  const { cells, distance, towards } = createNavigator(maze);
  const grounds = new Map<number, number[]>();
  return ({ player, rival, stone }) => {
    const reach = distance(stone, player);
    if (distance(stone, rival) <= reach) return towards(rival, stone);
    const ground =
      grounds.get(stone) ??
      cells.map((spot) => cells.filter((cell) => distance(spot, cell) < distance(stone, cell)).length);
    grounds.set(stone, ground);
    let best = cells.indexOf(rival);
    for (const [at, spot] of cells.entries())
      if (ground[at] > ground[best] && distance(rival, spot) <= reach) best = at;
    return towards(rival, cells[best]);
  };
}
