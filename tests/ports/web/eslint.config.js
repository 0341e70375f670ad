import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
    },
    // The type checker knows Emscripten's names, from emscripten.d.ts.
    { files: ["packaging/web/bridge.js"], rules: { "no-undef": "off" } },
    { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
