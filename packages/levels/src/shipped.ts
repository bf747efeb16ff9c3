// The files in mazes/, which the build turns into text inside these modules, so the built package needs no Vite.
// Each folder has a module of its own that imports only its reader, so a page loads only what it uses.
export { campaign } from './shipped/campaign.ts';
export type { Campaign, Chapter } from './shipped/folder.ts';
export { gallery } from './shipped/gallery.ts';
export { type ShippedMaze, shippedMazes } from './shipped/mazes.ts';
export { warehouses } from './shipped/warehouses.ts';
