#include "dino/saved_game.h"

#include "places.h"
#include "replay_parts.h"
#include "save_job.h"

#include <inttypes.h>
#include <stdio.h>

/* A file that cannot be read may be a newer version's, so it is kept under another name. */
static bool set_aside_if_unreadable(const char *path, Message *why) {
    Replay old = {0};
    bool replaceable = !os_exists(path) || (replay_read(&old, path, why) && !old.edited);
    replay_free(&old);
    if (replaceable) return true;
    char aside[sizeof(Path) + 32];
    snprintf(aside, sizeof aside, "%s.unreadable-%016" PRIx64, path, os_stamp(path));
    return os_rename(path, aside, why);
}

static bool save_suspended(const Replay *replay, Message *why) {
    Path path;
    return os_make_folder(FOLDER_DATA, why) &&
           place_path(saved_game_name(replay->setup.game, replay->setup.mode), &path, why) &&
           set_aside_if_unreadable(path.text, why) && replay_write(replay, path.text, why);
}

void saved_game_suspend(Records *records, const Replay *replay) {
    save_job_start(&records->worker, save_suspended, replay);
}

static bool settled_path(Records *records, const Game *game, const Mode *mode, Path *path,
                         Message *why) {
    os_work_settle(&records->worker);
    return place_path(saved_game_name(game, mode), path, why);
}

bool saved_game_exists(Records *records, const Game *game, const Mode *mode) {
    Path path;
    Message why;
    return settled_path(records, game, mode, &path, &why) && os_exists(path.text);
}

bool saved_game_resume(Records *records, const Game *game, const Mode *mode, Replay *replay,
                       Run *run, Message *why) {
    Path path;
    Replay saved = {0};
    Run resumed;
    if (!settled_path(records, game, mode, &path, why) || !replay_read(&saved, path.text, why))
        return false;
    bool good = saved.setup.mode == mode ? replay_verify(&saved, &resumed, why)
                                         : refuse(why, "it is a run of another game or mode");
    if (!good) {
        replay_free(&saved);
        return refuse(why, "%s: %s", path.text, why->text);
    }
    replay_free(replay);
    *replay = saved;
    replay_reserve(replay);
    *run = resumed;
    return true;
}
