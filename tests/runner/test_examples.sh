#!/usr/bin/env bash
# Every example tuning is valid, leaves something to jump, and is cleared by the bot.
set -euo pipefail
for example in "$(dirname "$0")"/../../examples/*.ini; do
    grep -q '^\[runner\]' "$example" || continue
    "$1" tuning --tuning "$example" >/dev/null
    last=$(echo '600000 auto' | "$1" sim --seed 1 --tuning "$example" | tail -n 1)
    [[ $last == *'"ms":600000,'* && $last == *'"over":false'* ]] || {
        echo "$example: $last"
        exit 1
    }
done
