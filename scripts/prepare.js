import { install, turbo } from './workspace.js';

if (process.env.GRIDWISE_IN_PNPM) {
  // One of these scripts is installing, and builds what it needs afterwards.
} else if (process.env.npm_config_user_agent?.startsWith('npm/')) {
  // npm is about to pack the command and the library, perhaps for an install from git.
  install();
  turbo('@gridwise/tui#build', '//#bundle');
} else {
  // After `pnpm install`, an app in the workspace can import the packages in plain Node.
  turbo('build', '--filter=@gridwise/core', '--filter=@gridwise/levels', '--filter=@gridwise/board');
}
