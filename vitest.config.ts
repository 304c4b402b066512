import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { nodeWorkers } from './scripts/lib/bundle.js';

export default defineConfig({
  plugins: [nodeWorkers(), svelte()],
  cacheDir: '.cache/vite',
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
