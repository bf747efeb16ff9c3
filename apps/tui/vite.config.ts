import { defineConfig } from 'vite';

// One self-contained folder, so that the installed command needs no dependencies.
export default defineConfig({
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'src/cli.ts', worker: 'src/worker.ts' },
      // Flat, so that every chunk finds `worker.js` beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
