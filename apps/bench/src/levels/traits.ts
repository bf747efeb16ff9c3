import type { SokobanLevel } from '@gridwise/core';

/** What a player sees in a level before the first move. */
export interface Traits {
  /** The player starts with walls on three sides. */
  readonly startsInNook: boolean;
  readonly hasBoxOnGoal: boolean;
  /** The floor is symmetric, or the boxes and the goals each are. */
  readonly isPatterned: boolean;
  readonly boxes: number;
  readonly floor: number;
}

/** Whether some turn or mirror image of the cells is a shifted copy of them. */
function isSymmetric(cells: readonly number[], width: number): boolean {
  let points = cells.map((cell) => [cell % width, Math.floor(cell / width)]);
  const views = new Set<string>();
  for (let view = 0; view < 8; view++) {
    // Two mirrors, taken in turn, pass through all eight views.
    points = points.map(([x, y]) => (view % 2 ? [y, x] : [-x, y]));
    const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
    const shifted = points.map(([x, y]) => `${x - left},${y - top}`);
    views.add(shifted.sort().join(' '));
  }
  return views.size < 8;
}

export function traitsOf({ grid: { width, cells }, boxes, player }: SokobanLevel): Traits {
  const beside = (cell: number): number[] =>
    [cell - 1, cell + 1, cell - width, cell + width].filter((next) => cells[next] !== '#');
  const inside = new Set([player]);
  for (const cell of inside) for (const next of beside(cell)) inside.add(next);
  const goals = [...inside].filter((cell) => cells[cell] === '.');
  return {
    startsInNook: beside(player).length === 1,
    hasBoxOnGoal: boxes.some((box) => cells[box] === '.'),
    isPatterned:
      isSymmetric([...inside], width) || (boxes.length > 2 && isSymmetric(boxes, width) && isSymmetric(goals, width)),
    boxes: boxes.length,
    floor: inside.size,
  };
}

/** The shares of the levels that have each trait, and the largest counts. */
export function sumUp(levels: readonly SokobanLevel[]): Record<keyof Traits, number> {
  const all = levels.map(traitsOf);
  const share = (trait: keyof Traits): number => all.filter((traits) => traits[trait]).length / all.length;
  return {
    startsInNook: share('startsInNook'),
    hasBoxOnGoal: share('hasBoxOnGoal'),
    isPatterned: share('isPatterned'),
    boxes: Math.max(...all.map(({ boxes }) => boxes)),
    floor: Math.max(...all.map(({ floor }) => floor)),
  };
}
