import { cached, type Graph, spread } from './graph.ts';
import { chanceToArrive, type Prospects, roundsUntil } from './judge.ts';

/** The nodes that a runner has a fair chance to reach before the stone jumps again, each with that chance. */
interface Reach {
  readonly nodes: Int32Array;
  readonly chances: Float32Array;
  /** The chance that a stone which lands anywhere is reached before it jumps again. */
  readonly share: number;
}

export interface Estimator {
  /** About how many nodes are within a runner's reach, which is the work for a pair that it hasn't seen. */
  readonly work: number;
  /** The chance to take the next stone before it jumps on, less the other runner's chance. */
  nextStone(me: number, other: number): number;
  /** The chance that neither takes it. */
  missed(me: number, other: number): number;
}

const FAIR_CHANCE = 0.01;
const LARGEST_REACH = 2500;
const SAMPLES = 8;
const REMEMBERED_PAIRS = 2 ** 19;

/** The share of an advantage that outlasts a missed stone, fitted to exact values. */
export const PERSISTENCE = 0.7;

/** Null if runners reach so far, in so large a maze, that counting their ground would hold up the game. */
export function createEstimator(graph: Graph, jumpChance: number): Estimator | null {
  const { size } = graph;
  const radius = Math.min(size, roundsUntil(jumpChance, FAIR_CHANCE));
  const far = new Int32Array(size).fill(-1);
  const found = new Int32Array(Math.min(size, LARGEST_REACH + 1));
  const arrive = Float32Array.from(found, (_, distance) => chanceToArrive(jumpChance, distance));
  function measure(node: number): Reach {
    const nodes = found.slice(1, spread(graph, node, radius, far, found));
    const chances = new Float32Array(nodes.length);
    let sum = 0;
    for (let at = 0; at < nodes.length; at++) {
      chances[at] = arrive[far[nodes[at]]];
      sum += chances[at];
      far[nodes[at]] = -1;
    }
    far[node] = -1;
    return { nodes, chances, share: sum / (size - 1) };
  }
  const sampled = Array.from({ length: SAMPLES }, (_, at) => measure(Math.floor((at * size) / SAMPLES)).nodes.length);
  const work = Math.max(...sampled);
  if (work >= LARGEST_REACH) return null;
  const reachOf = cached(work, measure);

  // The look-ahead asks about many of my places for each of the other runner's, so its chances stay laid out by node.
  const theirs = new Float32Array(size);
  let laidOut = -1;
  function layOut(other: number): void {
    if (laidOut >= 0) for (const node of reachOf(laidOut).nodes) theirs[node] = 0;
    const { nodes, chances } = reachOf(other);
    for (let at = 0; at < nodes.length; at++) theirs[nodes[at]] = chances[at];
    laidOut = other;
  }
  return {
    work,
    nextStone(me, other) {
      if (other !== laidOut) layOut(other);
      const { nodes, chances } = reachOf(me);
      // Start from the other runner taking every stone in its reach, and take back those that I win or draw.
      let sum = 0;
      for (let at = 0; at < nodes.length; at++) {
        const mine = chances[at];
        const rivals = theirs[nodes[at]];
        if (mine >= rivals) sum += mine > rivals ? mine + rivals : mine;
      }
      // The stone lands on neither runner, and both runners' cells count equally above.
      return (sum - reachOf(other).share * (size - 1)) / (size - 2);
    },
    missed: (me, other) => (1 - reachOf(me).share) * (1 - reachOf(other).share),
  };
}

/** Prospects worked out on demand, for a maze with no table. They assume that the runners stay where they are. */
export function quickProspects({ size }: Graph, { nextStone, missed }: Estimator): Prospects {
  const slots = Math.min(REMEMBERED_PAIRS, size * size);
  const pairs = new Float64Array(slots);
  const values = new Float32Array(slots);
  return (me, other) => {
    if (me === other) return 0;
    const low = Math.min(me, other);
    const high = Math.max(me, other);
    const slot = (low * Math.min(size, 1021) + high) % slots;
    const sign = me < other ? 1 : -1;
    if (pairs[slot] !== low * size + high) {
      pairs[slot] = low * size + high;
      values[slot] = (sign * nextStone(me, other)) / (1 - PERSISTENCE * missed(me, other));
    }
    return sign * values[slot];
  };
}
