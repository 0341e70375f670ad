# shellcheck shell=bash disable=SC2154
# Parts of scripts/bench: the web page in Chromium.

# in_new_profile ADDRESS MEASURE...   adds Chromium's command line to the measuring one.
# chrome://dino opens as a profile's start-up page, not from the command line. So every page does.
in_new_profile() {
    local profile=$work/seed/.config/chromium flags=(--kiosk --no-first-run --window-position="0,0"
        --window-size="${DEFAULT_SIZE/x/,}" --disable-background-networking --disable-component-update)
    ((EUID != 0)) || flags+=(--no-sandbox)
    mkdir -p "$profile/Default"
    jq -n --arg url "$1" '{session: {restore_on_startup: 4, startup_urls: [$url]}}' \
        >"$profile/Default/Preferences"
    "${@:2}" chromium "${flags[@]}" 2>/dev/null
    rm -r "$work/seed/.config"
}

# Sets `address`. The server lasts as long as the subshell that calls this.
serve_page() {
    need chromium
    scripts/play web 0 >"$work/served" 2>&1 &
    page_server=$!
    trap 'kill $page_server' EXIT
    until address=$(grep -om1 'http://[0-9.:]*/' "$work/served"); do
        kill -0 $page_server || { cat "$work/served" >&2 && exit 1; }
        sleep 0.2
    done
}

# From the launch of the browser, and with all of its processes.
part_chrome() {
    need chromium
    in_new_profile chrome://dino/ figures "$DEFAULT_SIZE" 3000
}

part_web() (
    serve_page
    part_chrome >"$work/chrome"
    in_new_profile "$address" figures "$DEFAULT_SIZE" 3000 >"$work/page"
    paste "$work"/{chrome,page} | awk '
        BEGIN { printf "%-26s %13s %7s %7s\n", "", "chrome://dino", "page", "ratio" }
        { printf "%-26s %13s %7s %7.2f\n", $1, $2, $4, ($2 > 0 ? $4 / $2 : 0) }'
)

# page_scene TITLE ADDRESS 'STEP...'   A browser lets sound start only after a key.
page_scene() { launch_ms=3000 in_new_profile "$2" row "$1" "$DEFAULT_SIZE" "key=Shift_L wait=2000 $3"; }

# page_times SIZE   1 is a run of five minutes, and a year of daily play with 10,000 runs.
page_times() (
    local checkout=$PWD
    mkdir "$work/$1" && cd "$work/$1" || exit
    echo $(($1 * 300000)) auto | "$game" sim --mode journey --seed 3 --record run.replay >/dev/null
    "$game" share run.replay --name Ada >run.code 2>/dev/null
    "$checkout/build-test/tests/long_past" "$PWD/past" $(($1 * 365)) $(($1 * 10000))
    HOME=$PWD DINO_SITE=$checkout/build-web/site DINO_SHOTS=$PWD CHROMIUM=$(command -v chromium) \
        node "$checkout/tests/ports/web/times.js" >log || { cat log >&2 && exit 1; }
)

part_web_scenes() (
    source tests/ports/web/browser.sh
    serve_page
    local journey="$address?mode=journey&seed=1&autoplay&set=runner.first_land"
    heading "In play"
    page_scene chrome://dino chrome://dino/ "key=space wait=650"
    page_scene desert "$journey=0" ""
    page_scene ice "$journey=2" ""
    page_scene "ice, party" "$journey=2&game=party" "$JOIN_PARTY"

    page_times 1
    page_times 10
    printf '\n%-26s %9s %9s %9s %9s\n' "An answer, in ms" usual stall "ten times" stall
    paste "$work"/{1,10}/times.txt | awk -F '\t' '{ printf "%-26s %9s %9s %9s %9s\n", $1, $2, $3, $5, $6 }'
)
