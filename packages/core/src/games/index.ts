import type { Game, GameId } from '../game.ts';
import { fifteen } from './fifteen/rules.ts';
import { race } from './race/rules.ts';
import { sokoban } from './sokoban/rules.ts';

export const GAMES: Readonly<Record<GameId, Game>> = { fifteen, race, sokoban };
