// Paths are from the top of the repository, where `run` starts ESLint.
import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'max-lines': ['error', 400],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      quotes: ['error', 'single', { avoidEscape: true }],
      semi: 'error',
      'no-restricted-properties': ['error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => (
          { property, message: 'Words enter the page only as text.' }))],
    },
  },
  { files: ['tests/**', 'src/npm/tools/**'], languageOptions: { globals: globals.node } },
];
