// Run from the top of the repository, as scripts/lint does: the patterns are relative to it.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "scripts/**", "docs/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Page tests pass functions to the browser.
  { files: ["tests/web/**"], languageOptions: { globals: globals.browser } },
];
