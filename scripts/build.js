import { install, turbo } from './workspace.js';

install();
turbo('@gridwise/tui#build', '@gridwise/web#build', '//#bundle');
console.log('Built the command in apps/tui/dist, the site in apps/web/dist and the library in dist.');
