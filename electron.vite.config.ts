import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';

const license = { fileName: 'licenses.json' };
// A slow machine is no cause for a warning.
const checks = { bundlerTimings: false };

// Each file is a trip to the main process, so what every screen needs comes as one. The entry stays out of it: it
// awaits the first screen, which would in turn wait for it.
const shell = {
  name: 'shell',
  tags: ['$initial' as const],
  test: (id: string) => !/renderer[\\/](main\.ts|index\.html)/.test(id),
};

// Only "dependencies" stay outside the bundles, so a library that can be bundled belongs in "devDependencies".
export default defineConfig({
  main: {
    // ws would look for two native helpers, which the app does without.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      target: 'node24',
      license,
      rolldownOptions: { checks, input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts' } },
    },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { target: 'node24', rolldownOptions: { checks, output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [svelte({ configFile: resolve('svelte.config.js') })],
    // The content policy refuses fonts as data: URLs, so none is inlined.
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      license,
      rolldownOptions: { checks, output: { codeSplitting: { groups: [shell] } } },
    },
  },
});
