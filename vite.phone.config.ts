import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

// The page that phones are served. It is built apart from the app's own: for other browsers, and with nothing else in it.
export default defineConfig({
  root: 'src/renderer/phone',
  plugins: [svelte({ configFile: resolve('svelte.config.js') })],
  build: {
    outDir: resolve('out/phone'),
    emptyOutDir: true,
    target: ['chrome123', 'firefox128', 'safari17.5'],
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.json' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
