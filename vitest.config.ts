import { svelte } from '@sveltejs/vite-plugin-svelte';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nodeWorkers } from './scripts/lib/bundle.js';

export default defineConfig({
  plugins: [nodeWorkers(), svelte()],
  cacheDir: '.cache/vite',
  test: {
    include: ['tests/unit/**/*.test.ts'],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
