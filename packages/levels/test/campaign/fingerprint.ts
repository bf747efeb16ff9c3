/**
 * The same for two levels exactly if one is the other turned or mirrored. Only the floor that the player could reach
 * without boxes counts, and not where the player starts.
 */
export function fingerprint({ grid: { width, cells }, boxes, player }) {
  const inside = new Set([player]);
  for (const cell of inside) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) if (cells[next] !== '#') inside.add(next);
  }
  let floor = [...inside].map((cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
    mark: cells[cell] + (boxes.includes(cell) ? '$' : ''),
  }));
  const views = [];
  for (let view = 0; view < 8; view++) {
    // Two mirrors, taken in turn, pass through all eight views.
    floor = floor.map(({ x, y, mark }) => (view % 2 ? { x: y, y: x, mark } : { x: -x, y, mark }));
    const left = Math.min(...floor.map(({ x }) => x));
    const top = Math.min(...floor.map(({ y }) => y));
    views.push(
      floor
        .map(({ x, y, mark }) => `${x - left},${y - top}${mark}`)
        .sort()
        .join(),
    );
  }
  return views.sort()[0];
}
