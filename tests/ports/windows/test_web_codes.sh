#!/usr/bin/env bash
# A code made on Windows is raced in the web page, and the page's reply ends alike on Windows.
# shellcheck source=tests/ports/web/browser.sh
source "$(dirname "$0")/../web/browser.sh"
# shellcheck source=tests/ports/windows/wine.sh
source "$(dirname "$0")/wine.sh"
compgen -G "$root/build-play/packages/*-web.zip" >/dev/null || HOME=$own_home "$root/scripts/package" web
unpack
unpack_site
start_wine

printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$exe" >peer
chmod +x peer
DINO_PEER=$PWD/peer in_chromium rules
