// Imported on demand, which keeps the shipped mazes and their reader out of the first page.
export { currentSet, shippedSets } from '@gridwise/levels/frontend';
