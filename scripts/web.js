import { build, pnpm } from './workspace.js';

build('web');
process.exitCode = pnpm(['--filter=@gridwise/web', 'exec', 'vite', 'preview', ...process.argv.slice(2)]).status ?? 0;
