#!/usr/bin/env bash
# Plays the page in headless Chromium.
# shellcheck source=tests/ports/web/browser.sh
source "$(dirname "$0")/browser.sh"
# shellcheck source=tests/ports/ports.sh
source "$(dirname "$0")/../ports.sh"
unpack_site

status=0
for name in rules play devices storage loading; do
    in_chromium $name || status=1
done
exit $status
