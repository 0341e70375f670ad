#include "state.h"

#include "dino/tuning_file.h"

enum { LOOK_AT_FILE_MS = 100 };

void workbench_begin(App *app) {
    const char *path = app->launch.recipe.tuning_path;
    app->workbench =
        (Workbench){.guides = true, .pace_percent = 100, .file_stamp = path ? os_stamp(path) : 0};
}

void workbench_judge(App *app) {
    Message why;
    notice_pin(&app->notice, setup_is_playable(&app->play.setup, &why) ? NULL : &why);
}

bool workbench_shows_guides(const App *app) {
    return app->workbench.open && app->workbench.guides;
}

bool workbench_is_helping(const App *app) {
    return workbench_shows_guides(app) || app->workbench.pace_percent != 100;
}

/* A file that is missing is most likely being replaced by an editor. */
static void reload_if_saved(App *app) {
    const Recipe *recipe = &app->launch.recipe;
    uint64_t stamp = os_stamp(recipe->tuning_path);
    if (stamp == 0 || stamp == app->workbench.file_stamp) return;
    app->workbench.file_stamp = stamp;
    app->requests.answer = true;

    Setup setup;
    Message why;
    if (!recipe_setup(recipe, &setup, &why)) {
        notice_pin(&app->notice, &why);
        return;
    }
    notice_tell(&app->notice, "Tuning reloaded.");
    runs_retune(app, &setup.tuning);
}

void workbench_tick(App *app) {
    Workbench *workbench = &app->workbench;
    workbench->ms = (workbench->ms + 1) % THOUSAND;
    if (workbench->ms % LOOK_AT_FILE_MS == 0 && app->launch.recipe.tuning_path)
        reload_if_saved(app);
    if (workbench->ms != 0) return;
    workbench->frames_per_s = workbench->frames;
    workbench->frame_ns = workbench->frames_ns / max_of(workbench->frames, 1);
    workbench->frames = 0;
    workbench->frames_ns = 0;
}

void app_frame_took(App *app, int64_t ns) {
    app->workbench.frames++;
    app->workbench.frames_ns += ns;
}

/* Always a new file: the one given by --tuning may hold comments and other games. */
static bool unused_path(const Game *game, Path *path, Message *why) {
    for (int number = 1;; number++) {
        if (!os_path(FOLDER_CONFIG, label("%s-%d.ini", game->name, number).text, path, why))
            return false;
        if (!os_exists(path->text)) return os_make_folder(FOLDER_CONFIG, why);
    }
}

void workbench_save(App *app) {
    const Setup *setup = &app->play.setup;
    Path path;
    Message said;
    puts("Changed lines for include/dino/config.h:");
    if (tuning_write_config_lines(stdout, setup) == 0) puts("    (none)");
    if (unused_path(setup->game, &path, &said) &&
        tuning_file_save(path.text, setup, TUNING_CHANGES, &said)) {
        printf("Saved as %s\n", path.text);
        refuse(&said, "Saved as %s. The lines for config.h are in the terminal.", path.text);
        notice_tell(&app->notice, said.text);
    } else {
        notice_cannot_save(&app->notice, &said);
    }
    fflush(stdout);
}
