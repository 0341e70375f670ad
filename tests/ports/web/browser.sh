# shellcheck shell=bash disable=SC2034,SC2154
# Sourced by the tests of the web page: its package unpacked, and the tools that drive a browser.
# It comes before ports.sh, which leaves the home that has npm's settings and the built libraries.
set -euo pipefail
own_home=$HOME
web_tests=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
# shellcheck source=scripts/packages.sh
source "$web_tests/../../../scripts/packages.sh"

need unzip
command -v npm >/dev/null || need npm
if [[ ! $web_tests/node_modules/.package-lock.json -nt $web_tests/package-lock.json ]]; then
    npm ci --prefix "$web_tests" --ignore-scripts --no-audit --no-fund >&2
fi

unpack_site() {
    package=$(echo "$root"/build-play/packages/*-web.zip)
    unzip -q "$package" -d site
    export DINO_SITE=$PWD/site DINO=$game DINO_SHOTS=$root/build-web/screenshots
}

# in_chromium NAME runs NAME.test.js. Its screenshots stay in build-web/screenshots.
in_chromium() {
    [[ -n ${CHROMIUM-} ]] || need chromium
    mkdir -p "$DINO_SHOTS"
    CHROMIUM=${CHROMIUM:-$(command -v chromium)} node "$web_tests/$1.test.js"
}
