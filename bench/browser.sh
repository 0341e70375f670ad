# shellcheck shell=bash disable=SC2154
# Parts of scripts/bench: what is played in Chromium, measured from its launch with a new profile.

# chrome://dino opens as a profile's start-up page, not from the command line. So every page does.
figures_in_chromium() {
    need chromium
    local profile=$work/seed/.config/chromium flags=(--kiosk --no-first-run --window-position="0,0"
        --window-size="${DEFAULT_SIZE/x/,}" --disable-background-networking --disable-component-update)
    ((EUID != 0)) || flags+=(--no-sandbox)
    mkdir -p "$profile/Default"
    jq -n --arg url "$1" '{session: {restore_on_startup: 4, startup_urls: [$url]}}' \
        >"$profile/Default/Preferences"
    figures "$DEFAULT_SIZE" 3000 chromium "${flags[@]}" 2>/dev/null
    rm -r "$work/seed/.config"
}

part_chrome() { figures_in_chromium chrome://dino/; }

part_web() (
    scripts/play web 0 >"$work/served" 2>&1 &
    server=$!
    trap 'kill $server' EXIT
    until address=$(grep -om1 'http://[0-9.:]*/' "$work/served"); do
        kill -0 $server || { cat "$work/served" >&2 && exit 1; }
        sleep 0.2
    done
    part_chrome >"$work/chrome"
    figures_in_chromium "$address" >"$work/page"
    paste "$work"/{chrome,page} | awk '
        BEGIN { printf "%-26s %13s %7s %7s\n", "", "chrome://dino", "page", "ratio" }
        { printf "%-26s %13s %7s %7.2f\n", $1, $2, $4, ($2 > 0 ? $4 / $2 : 0) }'
)
