import type { GameDefinition } from './definition.ts';
import * as list from './games/index.ts';

export type GameId = keyof typeof list;

/** The kinds of piece in all the games' looks. */
export type PieceKind = { [Id in GameId]: keyof (typeof list)[Id]['look']['pieces'] }[GameId];

/** The jobs of all the games, by name. */
export type JobList = { [Id in GameId]: (jobs: (typeof list)[Id]['jobs']) => void }[GameId] extends (
  jobs: infer All,
) => void
  ? All
  : never;

export const GAME_IDS: readonly GameId[] = (Object.keys(list) as GameId[]).sort();

export const GAMES: Readonly<Record<GameId, GameDefinition>> = { ...list };

/** The game that plays files of this kind. */
export function gameOfFile(kind: string | null): GameId | undefined {
  return GAME_IDS.find((id) => GAMES[id].files?.kind === kind);
}
