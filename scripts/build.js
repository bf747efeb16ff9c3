import { build } from './workspace.js';

build('tui', 'web');
console.log('Built the command, apps/tui/dist/cli.js, and the site, apps/web/dist.');
