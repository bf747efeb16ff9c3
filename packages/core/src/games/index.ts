// The one list of games. Each is exported under its id.
export { definition as fifteen } from './fifteen/index.ts';
export { definition as race } from './race/index.ts';
export { definition as sokoban } from './sokoban/index.ts';
