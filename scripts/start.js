import { build, CALLER } from './workspace.js';

build('tui');
// The command runs in this process, outside turbo, so that it owns the terminal and gets its signals.
process.chdir(CALLER);
await import('../apps/tui/dist/cli.js');
