import { obstacles, walkDistances } from '../model/board.ts';
import type { Position } from '../model/position.ts';
import type { ReachFinder } from '../model/reach.ts';
import type { SearchDirection } from '../model/search-direction.ts';

/** Boxes this many steps apart belong to one group. */
const NEAR = 3;

/**
 * Takes away the boxes on targets, and then each box that can get to a target while the others stand still. Those left
 * are in each other's way, and are returned in groups of neighbours.
 */
export function stranded(direction: SearchDirection, finder: ReachFinder, { boxes, player }: Position): number[][] {
  const { board, isTarget, targets, nearest } = direction;
  let left = Array.from(boxes)
    .filter((box) => box > 0 && !isTarget[box])
    .sort((a, b) => nearest[a] - nearest[b]);
  const walls = obstacles(board, left);
  let walks = walkDistances(board, walls, [player]);
  const stays = (box: number): boolean => {
    let sides = 0;
    for (let side = 0; side < 4; side++) if (walks[board.next[box * 4 + side]] >= 0) sides |= 1 << side;
    if (sides === 0) return true;
    walls[box] = 0;
    walls[box] = finder.find(walls, player, targets, true).live[box] & sides ? 0 : 1;
    if (!walls[box]) walks = walkDistances(board, walls, [player]);
    return walls[box] === 1;
  };
  for (let count = 0; count !== left.length; left = left.filter(stays)) count = left.length;

  const groups: number[][] = [];
  const open = obstacles(board);
  while (left.length > 0) {
    const group = left.splice(0, 1);
    for (const box of group) {
      const steps = walkDistances(board, open, [box]);
      group.push(...left.filter((other) => steps[other] <= NEAR));
      left = left.filter((other) => steps[other] > NEAR);
    }
    groups.push(group);
  }
  return groups;
}
