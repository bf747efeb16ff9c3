import { build, CALLER } from './workspace.js';

build('tui', 'web', 'bench');
process.chdir(CALLER);
await import('../apps/bench/dist/bench.js');
