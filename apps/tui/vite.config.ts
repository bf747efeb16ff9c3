import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { inNode } from '../../scripts/from-source.js';
import { NOTICES } from '../../scripts/notices.js';

/** Changes a piece of a dependency as it is bundled. The build fails if an update has moved the piece. */
function patch(file: RegExp, before: string, after: string): Plugin {
  return {
    name: `patch ${file}`,
    transform: {
      filter: { id: file },
      handler(code, id) {
        if (!code.includes(before)) throw new Error(`${id} no longer holds: ${before}`);
        return code.replace(before, () => after);
      },
    },
  };
}

// Node takes longer to load fifty small files than one large one, so what every game needs is one chunk.
const GAMES = /packages[\\/]|tui[\\/]src[\\/](cli|launch[\\/]launch|saves)/;
const ON_DEMAND =
  /solver|generator|gallery|warehouses|(cli|bytes|frontend|share)\.ts|jobs[\\/](list|serve)|play[\\/]race/;

// One self-contained folder, so that the installed command needs no dependencies.
export default defineConfig({
  // Where there is a `fetch`, Ink's layout engine loads its inlined WebAssembly through it, and Node then takes 40 ms
  // to load its HTTP client. The command never uses the network.
  define: { 'process.env.NODE_ENV': '"production"', fetch: 'undefined' },
  plugins: [
    // Ink works out the change of style between each two cells of each frame, with four new sets; most have none.
    patch(
      /ansi-tokenize\/build\/styledChars\.js$/,
      'else {',
      'else if (char.styles.length !== chars[i - 1].styles.length || char.styles.some((code, at) => code !== chars[i - 1].styles[at])) {',
    ),
    // Merely parsing this pattern takes 20 ms, and ASCII text never needs it.
    patch(
      /string-width@8.*index\.js$/,
      'const rgiEmojiRegex = /^\\p{RGI_Emoji}$/v;',
      "let rgi; const rgiEmojiRegex = { test: (text) => (rgi ??= new RegExp('^\\\\p{RGI_Emoji}$', 'v')).test(text) };",
    ),
  ],
  ssr: { noExternal: true, resolve: inNode },
  build: {
    ssr: true,
    target: 'node20',
    minify: true,
    license: NOTICES,
    rolldownOptions: {
      input: { cli: 'src/cli.ts', worker: 'src/worker.ts' },
      transform: {
        inject: { 'Intl.Segmenter': [join(import.meta.dirname, 'src/terminal/segmenter.ts'), 'Segmenter'] },
      },
      output: {
        // Flat, so that every chunk finds `worker.js` beside itself.
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'games', test: (id) => GAMES.test(id) && !ON_DEMAND.test(id) }] },
      },
    },
  },
});
