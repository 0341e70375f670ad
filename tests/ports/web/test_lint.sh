#!/usr/bin/env bash
# Lints the JavaScript and checks its types, and runs clang-tidy on the C that needs Emscripten.
# shellcheck source=tests/ports/web/browser.sh
source "$(dirname "$0")/browser.sh"
# shellcheck source=tests/ports/ports.sh
source "$(dirname "$0")/../ports.sh"
need clang-tidy
cd "$root"
tools=$web_tests/node_modules/.bin
"$tools/eslint" --config "$web_tests/eslint.config.js" packaging/web tests/ports/web
"$tools/tsc" --project "$web_tests/tsconfig.json"
"$tools/tsc" --project "$web_tests/tsconfig.worker.json"

# emcc adds these to what compile_commands.json says, and clang does not know its -s options.
sed 's/ -sUSE_SDL=0//' build-web/compile_commands.json >"$scratch/compile_commands.json"
printf '%s\n' src/*/web/*.c |
    xargs -P "$(nproc)" -n 2 clang-tidy -p "$scratch" --quiet --extra-arg=-fno-caret-diagnostics \
        --extra-arg=--target=wasm32-unknown-emscripten --extra-arg=--sysroot="$(em-config CACHE)/sysroot"
