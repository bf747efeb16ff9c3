import { build } from './workspace.js';

// npm runs this before it packs the command, also for an install from git. pnpm runs it after each of its own installs,
// where there is nothing to pack.
if (process.env.npm_config_user_agent?.startsWith('npm/') && !process.env.GRIDWISE_IN_PNPM) build('tui');
