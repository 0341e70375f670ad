#!/usr/bin/env bash
# `skin` writes its files without a display and overwrites none, and --skin wants a folder.
# shellcheck source=tests/cli/checks.sh
source "$(dirname "$0")/checks.sh"

ends 0 "" skin "new/my skin"
holds "$(<out)" "in new/my skin, and kept 0"
cmp "new/my skin/sounds/jump.ogg" "$source_dir/assets/sounds/jump.ogg"
echo mine >"new/my skin/runner/dino_stand.png"
rm "new/my skin/pong/pong_ball.png"
ends 0 "" skin "new/my skin"
holds "$(<out)" "Wrote 1 "
same "$(<"new/my skin/runner/dino_stand.png")" mine

touch file
ends 1 "file/bounce: cannot create the folder" skin file
(ulimit -f 4 && ends 1 "cannot write" skin full)
ends 0 "" skin full
cmp full/bounce/bounce_pool.png "new/my skin/bounce/bounce_pool.png"

ends 2 "skin needs a folder" skin
ends 2 "--skin: missing: cannot open the folder" --skin missing
ends 2 "--skin: file: it is not a folder" --skin file
ends 2 "--skin does not apply to sim" sim --skin new
