import { join, relative } from 'node:path';
import { build } from 'vite';
import { root } from './run.js';

const QUERY = '?nodeWorker';

/**
 * Bundles a TypeScript entry into .cache/ for Node to run, and returns the bundle's path.
 * @param {string} entry @param {string[]} [parents] The entries whose bundling led here. @returns {Promise<string>}
 */
export async function bundleForNode(entry, parents = []) {
  const outDir = join(root, '.cache/bundles', relative(root, entry));
  // A worker may start copies of itself.
  if (!parents.includes(entry)) {
    await build({
      configFile: false,
      root,
      logLevel: 'warn',
      plugins: [nodeWorkers([...parents, entry])],
      ssr: { noExternal: true, external: ['better-sqlite3', 'electron', '@playwright/test', 'axe-core'] },
      build: {
        ssr: entry,
        outDir,
        emptyOutDir: false,
        target: 'node24',
        rolldownOptions: { checks: { bundlerTimings: false }, output: { entryFileNames: 'index.js' } },
      },
    });
  }
  return join(outDir, 'index.js');
}

/**
 * Gives tests and benchmarks the `./file?nodeWorker` import that electron-vite gives the app.
 * @param {string[]} [parents] @returns {import('vite').Plugin}
 */
export function nodeWorkers(parents = []) {
  return {
    name: 'node-workers',
    enforce: 'pre',
    async resolveId(id, importer) {
      if (!id.endsWith(QUERY)) return null;
      const entry = await this.resolve(id.slice(0, -QUERY.length), importer);
      return entry && entry.id + QUERY;
    },
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const bundle = await bundleForNode(id.slice(0, -QUERY.length), parents);
      return `import { Worker } from 'node:worker_threads';
        export default (options) => new Worker(${JSON.stringify(bundle)}, options);`;
    },
  };
}
