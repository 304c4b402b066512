import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports run one way: each layer, with the layers that it may import. */
const LAYERS = {
  'main/desktop': ['lan', 'host', 'store', 'analysis', 'formats', 'game', 'workers', 'shared'],
  'main/cli': ['host', 'store', 'analysis', 'formats', 'game', 'workers', 'shared'],
  'main/lan': ['host', 'store', 'formats', 'shared'],
  'main/host': ['store', 'analysis', 'formats', 'game', 'workers', 'shared'],
  'main/store': ['formats', 'game', 'workers', 'shared'],
  'main/analysis': ['game', 'workers', 'shared'],
  'main/formats': ['game', 'shared'],
  'main/game': ['shared'],
  'main/workers': ['shared'],
  shared: [],
  preload: ['shared'],
  renderer: ['shared'],
};
const WITH_ELECTRON = ['main/desktop', 'preload'];
const WITH_NODE = ['main/desktop', 'main/lan', 'main/host', 'main/cli', 'main/store', 'main/analysis', 'main/workers'];

/** @param {string} layer */
function forbiddenImports(layer) {
  const barred = Object.keys(LAYERS).filter((other) => other !== layer && !LAYERS[layer].includes(basename(other)));
  const names = layer.startsWith('main/') ? barred.map(basename) : ['main', ...barred.filter((b) => !b.includes('/'))];
  const patterns = [{ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message: 'Imports run one way.' }];
  if (!WITH_ELECTRON.includes(layer)) patterns.push({ regex: '^electron(/|$)', message: 'No Electron here.' });
  if (!WITH_NODE.includes(layer)) patterns.push({ regex: '^(node:|better-sqlite3)', message: 'No I/O here.' });
  return patterns;
}

/** @param {string} layer */
function basename(layer) {
  return layer.replace('main/', '');
}

const IMPURE = 'The engine has no I/O, clock or randomness: take it as an argument.';

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', '**/.svelte-check']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      'no-undef': 'off', // The type checker knows better.
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.keys(LAYERS).map((layer) => ({
    files: [`src/${layer}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns: forbiddenImports(layer) }] },
  })),
  {
    files: ['src/main/{game,formats}/**/*.ts'],
    rules: {
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: IMPURE }],
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'process', 'fetch', 'setTimeout', 'setInterval'].map((name) => ({
          name,
          message: IMPURE,
        })),
      ],
    },
  },
  {
    files: ['{tests,bench}/**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          "MemberExpression[property.name='browserWindow']",
          "MemberExpression[property.name=/^evaluate/]:matches([object.name='electron'], [object.property.name='electron'])",
        ].map((selector) => ({ selector, message: 'A busy main process loses this call: use inMain or withWindow.' })),
      ],
    },
  },
);
