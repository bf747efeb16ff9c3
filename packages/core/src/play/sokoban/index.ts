export { openDaily, openEndless } from './generated.ts';
export { openCollection, takeOver } from './open.ts';
