#!/usr/bin/env bash
# scripts/reference-replays leaves a released set alone, and records one that is not yet released.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/../cli/checks.sh"

mkdir -p scripts tests/replays/7.0.0 src/store/run_code build-test bin
cp "$source_dir/scripts/reference-replays" scripts
ln -s "$dino" build-test/dino-runner
ln -s "$(type -P true)" bin/cmake # the game is built already
PATH=$PWD/bin:$PATH
echo 'project(dino-runner VERSION 7.0.0 LANGUAGES C)' >CMakeLists.txt
replay=tests/replays/7.0.0/runner-endless-bot.replay
echo released >$replay

echo '## 7.0.0 - 2030-01-02' >CHANGELOG.md
if scripts/reference-replays 2>err; then fail "it ran on a released version"; fi
holds "$(<err)" "7.0.0 is released"
same "$(<$replay)" released

echo '## 7.0.0 - unreleased' >CHANGELOG.md
scripts/reference-replays
same "$("$dino" verify ${replay%.*}.code)" "$("$dino" verify $replay)"

# The constants that codes are differences from are made again by their own version alone.
frozen=src/store/run_code/frozen.def
echo stale >>$frozen
scripts/reference-replays
same "$(grep -c stale $frozen)" 0
holds "$(<$frozen)" '{NULL, "gravity", '
holds "$(<$frozen)" '{"journey", "land_time", '
echo kept >>$frozen
sed -i s/7.0.0/7.1.0/ CMakeLists.txt
scripts/reference-replays
same "$(tail -n 1 $frozen)" kept
