import { type Frame, frameSize } from '../frame.ts';
import { whyUnsolvable } from '../parity.ts';
import { whyMalformed } from '../parse.ts';
import type { FifteenAnswer, FifteenOptions } from './answer.ts';
import { construct } from './construct.ts';

export type { FifteenAnswer, FifteenOptions, FifteenProgress } from './answer.ts';

export async function solveFifteen(frame: Frame, options: FifteenOptions = {}): Promise<FifteenAnswer> {
  const malformed = whyMalformed(frame);
  if (malformed) return { status: 'invalid', reason: malformed };
  const unsolvable = whyUnsolvable(frame);
  if (unsolvable) return { status: 'unsolvable', reason: unsolvable };
  const tiles = construct(frameSize(frame), frame.flat());
  options.onProgress?.({ tiles, atLeast: 0 });
  return { status: 'solved', tiles, optimal: tiles.length === 0 };
}
