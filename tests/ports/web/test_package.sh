#!/usr/bin/env bash
# What is in the package and how large it is, and that scripts/play serves the same.
# shellcheck source=tests/ports/web/browser.sh
source "$(dirname "$0")/browser.sh"
# shellcheck source=tests/ports/ports.sh
source "$(dirname "$0")/../ports.sh"
need curl iproute2
unpack_site
expect_licences site
grep -qi musl site/licences/emscripten.txt

compressed_size() {
    find site -type f "$@" -exec gzip -c {} + | wc -c
}
before_play=$(compressed_size ! -name '*.ogg' ! -path '*/licences/*')
all=$(compressed_size)
echo "$before_play bytes before play, and $all in all"
((before_play <= 2000000 && all <= 4500000)) || fail "the page is too large"

HOME=$own_home "$root/scripts/play" web 0 >served 2>&1 &
server=$!
until address=$(grep -om1 'http://[0-9.:]*/' served); do
    kill -0 $server || fail "$(<served)"
    sleep 0.2
done
curl -fsS --noproxy '*' "$address" | cmp - site/index.html
expect "where it listens" "$(ss -Hltnp | awk "/pid=$server,/ { print \"http://\" \$4 \"/\" }")" "$address"
[[ $address == http://127.0.0.1:* ]] || fail "other machines can reach $address"
