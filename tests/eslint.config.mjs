import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreStrings: true, ignoreRegExpLiterals: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // Browsers refuse modules on a page opened from disk, so the site's scripts are classic ones.
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
