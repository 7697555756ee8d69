// Paths are from the repository's root, where .ci/run starts eslint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  // Classic scripts that share one scope. tsc, which sees them together, finds undefined names.
  {
    files: ["docs/verify/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", strict: ["error", "global"] },
  },
  // A test also holds functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
