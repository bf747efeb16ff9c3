import { join } from 'node:path';
import { build, ROOT } from './workspace.js';

build('web');
// Vite serves from this process, so that stopping the command stops the server.
process.chdir(join(ROOT, 'apps/web'));
// Vite's own check for a second server would stop one at another port too, and with a stack trace.
process.argv.splice(2, 0, 'preview', '--bypass-lock');
await import('../apps/web/node_modules/vite/bin/vite.js');
