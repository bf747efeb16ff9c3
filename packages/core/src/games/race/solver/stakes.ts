import { MAX_STONES } from '../state.ts';
import type { Graph } from './graph.ts';
import { chanceToArrive, type Judge, type Prospects, stepNearer } from './judge.ts';

/** How many more stones each runner needs to win. */
export type Needs = readonly [mine: number, theirs: number];

/** What each way in which the run for this stone can end is worth to `me`. */
export interface Stakes {
  /** Whether the race ends with this stone, whoever takes it. */
  readonly isLast: boolean;
  /** Whether `me` has fewer stones, so that a stone which both take brings its defeat nearer. */
  readonly isTrailing: boolean;
  readonly jump: Prospects;
  taking(me: number, other: number, stone: number): number;
  /** The same stakes as the other runner sees them. */
  mirrored(): Stakes;
}

/** By needs: the value of a race in which every stone is a toss of a coin. */
const TOSSES: number[][] = [];
for (let mine = 0; mine <= MAX_STONES; mine++) {
  TOSSES.push([]);
  for (let theirs = 0; theirs <= MAX_STONES; theirs++) {
    TOSSES[mine][theirs] =
      mine && theirs ? (TOSSES[mine - 1][theirs] + TOSSES[mine][theirs - 1]) / 2 : Math.sign(theirs - mine);
  }
}

export function valueOfScore([mine, theirs]: Needs): number {
  return TOSSES[mine][theirs];
}

/** `ground` is a runner's advantage in stones, and counts for as much as one stone changes the race at that score. */
export function estimateStakes([mine, theirs]: Needs, ground: Prospects): Stakes {
  function atScore(myNeed: number, theirNeed: number): Prospects {
    const even = TOSSES[myNeed][theirNeed];
    if (myNeed === 0 || theirNeed === 0) return () => even;
    const weight = TOSSES[myNeed - 1][theirNeed] - even;
    return (me, other) => even + weight * ground(me, other);
  }
  const [won, lost, shared] = [atScore(mine - 1, theirs), atScore(mine, theirs - 1), atScore(mine - 1, theirs - 1)];
  const isLast = mine === 1 && theirs === 1;
  return {
    isLast,
    isTrailing: mine > theirs,
    jump: isLast ? ground : atScore(mine, theirs),
    taking: (me, other, stone) => (me !== stone ? lost : other !== stone ? won : shared)(me, other),
    mirrored: () => estimateStakes([theirs, mine], ground),
  };
}

/** The value if the nearer runner goes straight for the stone. `far` holds the distances from it. */
export function valueOfRun(
  stakes: Stakes,
  jumpChance: number,
  [me, other, stone]: readonly number[],
  far: Int32Array,
): number {
  const chance = chanceToArrive(jumpChance, Math.min(far[me], far[other]));
  const taking = stakes.taking(far[me] <= far[other] ? stone : me, far[other] <= far[me] ? stone : other, stone);
  return chance * taking + (1 - chance) * stakes.jump(me, other);
}

/** Runs for the stone and takes a jump for a fresh start, which is exact for a last stone that never jumps. */
export function createSprinter(graph: Graph, jumpChance: number, needs: Needs): Judge {
  const stakes = estimateStakes(needs, () => 0);
  return {
    exact: jumpChance === 0 && stakes.isLast,
    step: (me, _other, stone) => stepNearer(graph, graph.distances(stone), me),
    value: (me, other, stone) => valueOfRun(stakes, jumpChance, [me, other, stone], graph.distances(stone)),
    valueOfJump: stakes.jump,
    valueOfTaking: stakes.taking,
  };
}
