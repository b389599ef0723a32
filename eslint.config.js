import js from '@eslint/js';
import globals from 'globals';

// The machine runs in both Node and a browser, so it may use only what they share.
export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals['shared-node-browser'] },
    rules: { eqeqeq: 'error', 'no-shadow': 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['tools/host/cli/**', 'tests/**'], languageOptions: { globals: globals.node } },
  { files: ['tools/host/page/**', 'tests/page/**'], languageOptions: { globals: globals.browser } },
  // Tiled's engine is older. Its globals are known to tsc, which checks their use.
  {
    files: ['**/tiled/**/*.mjs'],
    languageOptions: { ecmaVersion: 2017 },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
];
