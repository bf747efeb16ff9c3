import { join } from 'node:path';
import { build, ROOT } from './workspace.js';

build('web');
// Vite serves from this process, so that stopping the command stops the server.
process.chdir(join(ROOT, 'apps/web'));
process.argv.splice(2, 0, 'preview');
await import('../apps/web/node_modules/vite/bin/vite.js');
