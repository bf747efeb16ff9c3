import { build } from 'vite';
import { EXAMPLE_LINE } from './example-game.js';

const [root, outDir] = process.argv.slice(2);
const transform = (code, id) => (id.endsWith('core/src/games/index.ts') ? code + EXAMPLE_LINE : null);
const plugins = [{ name: 'example game', enforce: 'pre', transform }];
process.chdir(root);
await build({ logLevel: 'error', plugins, build: { outDir, emptyOutDir: true } });
