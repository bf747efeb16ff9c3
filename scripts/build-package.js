// Builds the package in the current folder into dist/: a JavaScript file and a declaration file for each source file.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { entriesOf } from './entries.js';
import { inBrowser } from './from-source.js';
import { ROOT } from './workspace.js';

await build({
  configFile: false,
  logLevel: 'warn',
  resolve: inBrowser,
  // The embedded board's worker becomes a string, so it must be one file.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    target: 'es2023',
    minify: false,
    lib: { entry: entriesOf(process.cwd()).map(({ source }) => source), formats: ['es'] },
    rolldownOptions: {
      external: /^[@a-z](?!:)/,
      output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
    },
  },
});

// The `typecheck` task does the checking.
const declarations = '--noCheck --noEmit false --declaration --emitDeclarationOnly --rootDir src --outDir dist';
execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...declarations.split(' ')], {
  stdio: 'inherit',
});
