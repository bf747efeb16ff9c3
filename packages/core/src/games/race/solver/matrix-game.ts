/** A runner has five moves at most. The tableau has a column for each reply, each slack and the bounds. */
const MOST = 5;
const WIDTH = 2 * MOST + 1;
const BOUND = WIDTH - 1;
/** Makes every payoff positive. */
const SHIFT = 2;
const ZERO = 1e-12;

const tableau = new Float64Array((MOST + 1) * WIDTH);

function pivot(rows: number, row: number, column: number): void {
  const divisor = tableau[row * WIDTH + column];
  for (let at = 0; at < WIDTH; at++) tableau[row * WIDTH + at] /= divisor;
  for (let other = 0; other <= rows; other++) {
    const factor = tableau[other * WIDTH + column];
    if (other === row || factor === 0) continue;
    for (let at = 0; at < WIDTH; at++) tableau[other * WIDTH + at] -= factor * tableau[row * WIDTH + at];
  }
}

/**
 * The value of a zero-sum game in which both choose at once, by the simplex method. `payoffs` are the row player's, row
 * by row, from -1 to 1. `chances` gets how often that player should choose each row.
 */
export function solveMatrixGame(payoffs: ArrayLike<number>, rows: number, columns: number, chances?: number[]): number {
  const goal = rows * WIDTH;
  tableau.fill(0);
  tableau.fill(-1, goal, goal + columns);
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < columns; at++) tableau[row * WIDTH + at] = payoffs[row * columns + at] + SHIFT;
    tableau[row * WIDTH + MOST + row] = 1;
    // Slightly different bounds keep the method from going in circles among equal corners.
    tableau[row * WIDTH + BOUND] = 1 + row * ZERO;
  }
  for (;;) {
    let column = 0;
    for (let at = 1; at < BOUND; at++) if (tableau[goal + at] < tableau[goal + column]) column = at;
    if (tableau[goal + column] > -ZERO) break;
    let tightest = 0;
    for (let row = 0, least = Number.POSITIVE_INFINITY; row < rows; row++) {
      const entry = tableau[row * WIDTH + column];
      if (entry <= ZERO || tableau[row * WIDTH + BOUND] / entry >= least) continue;
      least = tableau[row * WIDTH + BOUND] / entry;
      tightest = row;
    }
    pivot(rows, tightest, column);
  }
  const total = tableau[goal + BOUND];
  for (let row = 0; chances && row < rows; row++) chances[row] = Math.max(0, tableau[goal + MOST + row] / total);
  return 1 / total - SHIFT;
}
