import { defineConfig } from 'vite';

export default defineConfig({
  ssr: { noExternal: true, external: ['vite', 'node-pty', '@playwright/test', '@xterm/headless'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: { input: { bench: 'src/main.ts' }, output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
