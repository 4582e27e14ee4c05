import { createRequire } from 'node:module';

const require = createRequire(new URL('../../../build-node/', import.meta.url));
const globals = require('globals');

export default [
    require('@eslint/js').configs.recommended,
    { rules: { eqeqeq: 'error', 'max-len': ['error', 120], 'no-shadow': 'error', 'prefer-const': 'error' } },
    { files: ['src/**/page/*.js'], languageOptions: { globals: globals.browser } },
    {
        // Emscripten pastes this file into its own script.
        files: ['src/**/library.js'],
        languageOptions: { globals: { LibraryManager: false, Module: false, UTF8ToString: false, mergeInto: false } },
    },
    {
        // Some of a test's functions run in the page.
        files: ['tests/**/*.mjs'],
        languageOptions: { globals: { ...globals.node, ...globals.browser, game: false, program: false } },
    },
];
