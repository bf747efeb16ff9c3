import type { Deadlocks } from '../deadlocks/deadlocks.ts';
import { Position } from '../model/position.ts';
import type { RoomConnectivity } from '../model/room-connectivity.ts';
import type { SearchDirection } from '../model/search-direction.ts';
import type { BloomFilter } from '../store/bloom-filter.ts';
import type { Memory } from '../store/memory.ts';
import { MoveList } from './moves.ts';
import { Meeting } from './searcher.ts';

/** What the searches on one direction share. They take turns, a whole step at a time. */
export interface DirectionContext {
  readonly direction: SearchDirection;
  readonly deadlocks: Deadlocks;
  readonly meeting: Meeting;
  readonly memory: Memory;
  readonly moves: MoveList;
  readonly position: Position;
  /** The hash of the player's zone at the level's start, where pulling has to end. */
  readonly startKey: number;
}

export function contextFor(
  deadlocks: Deadlocks,
  connectivity: RoomConnectivity,
  visited: BloomFilter,
  memory: Memory,
): DirectionContext {
  const { direction } = deadlocks;
  const { board } = direction;
  const position = new Position(board).load(board.boxes).enter(board.player);
  const moves = new MoveList(deadlocks, connectivity);
  return { direction, deadlocks, meeting: new Meeting(visited), memory, moves, position, startKey: position.homeKey };
}
