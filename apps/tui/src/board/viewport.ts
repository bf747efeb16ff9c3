/** The cells in sight along one axis. */
export interface Span {
  readonly first: number;
  readonly count: number;
}

/** Scrolls only when `focus` comes near an edge, so that the board holds still for most moves. */
export function follow(before: Span | undefined, focus: number, space: number, length: number): Span {
  const count = Math.max(1, Math.min(space, length));
  const margin = Math.floor((count - 1) / 3);
  const start = before?.count === count ? before.first : focus - Math.floor(count / 2);
  const first = Math.min(Math.max(start, focus + margin - count + 1), focus - margin);
  return { first: Math.max(0, Math.min(first, length - count)), count };
}

export function contains({ first, count }: Span, at: number): boolean {
  return at >= first && at < first + count;
}
