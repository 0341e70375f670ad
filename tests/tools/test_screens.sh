#!/usr/bin/env bash
# The tool that photographs every screen still finds its way through the menus to the last.
set -euo pipefail
pictures=$(mktemp -d)
trap 'rm -rf "$pictures"' EXIT
"$(dirname "$1")/tests/screens" "$pictures" 320x96
test -s "$pictures/runner-journey-challenge-won-320.png"
