// The solution book's page and reverse play load when they are first asked for.
export { writeReverse } from '../reverse/lists.ts';
export { bookPage } from './book-page.ts';
export { isReverse } from './book-rows.ts';
export { Optimising } from './optimising.ts';
export { reverseActivity } from './reverse.ts';
