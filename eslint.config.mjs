import js from "@eslint/js";
import globals from "globals";

// The scripts of the first release are not linted. Every other one is.
const FIRST_RELEASE = [
  "py/prehistoric/site/{compile,icons}.mjs",
  "tests/support/{audit,in_page}.js",
  "web/{boot,bridge,early,input,offline,paint,photo,service-worker}.js",
  "web/{sound,speech,storage,tablet,travel,without-cache}.js",
];

export default [
  { ignores: [".venv/", "build/", "dist/", "site/", "test-results/", ...FIRST_RELEASE] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
