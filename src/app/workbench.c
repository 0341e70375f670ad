#include "state.h"

#include "dino/tuning_file.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_AT_FILE_MS = 100 };

bool workbench_begin(App *app) {
    const char *path = app->launch.recipe.tuning_path;
    app->workbench = (Workbench){.edits = calloc((size_t)GAME_COUNT, sizeof(Edits)),
                                 .from_file = app->play.chosen,
                                 .guides = true,
                                 .pace_percent = 100,
                                 .file_stamp = path ? os_stamp(path) : 0};
    return app->workbench.edits != NULL;
}

static Edits *edits_of(const App *app, const Game *game) {
    return &app->workbench.edits[game_index(game)];
}

static bool read_file(const App *app, Setup *setup, Message *why) {
    Recipe recipe = app->launch.recipe;
    recipe.game = setup->game;
    recipe.mode = setup->mode;
    return recipe_setup(&recipe, setup, why);
}

static bool apply_edits(const App *app, Setup *setup, Message *why) {
    const Game *game = setup->game;
    const Edits *edits = edits_of(app, game);
    Tuning tuning = edits->from_config ? game_tuning(game, setup->mode) : setup->tuning;
    for (int i = 0; i < game->constant_count; i++)
        if (edits->changed[i]) tuning.values[i] = edits->values.values[i];
    if (game->check && !game->check(&tuning, why))
        return refuse(why, "The changes from F1 do not fit here, and wait: %s", why->text);
    setup->tuning = tuning;
    return true;
}

bool workbench_tune(App *app, Setup *setup, Message *why) {
    bool read = read_file(app, setup, why);
    app->workbench.from_file = *setup;
    return apply_edits(app, setup, why) && read;
}

void workbench_edit(App *app, int index, const Tuning *tuning) {
    Edits *edits = edits_of(app, app->play.setup.game);
    edits->changed[index] = true;
    edits->values.values[index] = tuning->values[index];
    runs_retune(app, tuning);
    edits->unsaved = app->play.setup;
}

void workbench_undo_edits(App *app) {
    const Setup *setup = &app->play.setup;
    Tuning untouched = game_tuning(setup->game, setup->mode);
    *edits_of(app, setup->game) = (Edits){.from_config = true};
    if (memcmp(&untouched, &setup->tuning, sizeof untouched) != 0) runs_retune(app, &untouched);
}

void workbench_judge(App *app) {
    Message why;
    notice_pin(&app->notice, setup_is_playable(&app->play.setup, &why) ? NULL : &why);
}

bool workbench_shows_guides(const App *app) {
    return app->workbench.open && app->workbench.guides;
}

bool workbench_is_helping(const App *app) {
    const Workbench *workbench = &app->workbench;
    bool marks =
        workbench->timing_marks && workbench_shows_guides(app) && app->play.setup.game->cue;
    return marks || workbench->pace_percent != 100;
}

/* A file that is missing is most likely being replaced by an editor. */
static void reload_if_saved(App *app) {
    const Recipe *recipe = &app->launch.recipe;
    uint64_t stamp = os_stamp(recipe->tuning_path);
    if (stamp == 0 || stamp == app->workbench.file_stamp) return;
    app->workbench.file_stamp = stamp;
    app->requests.answer = true;

    Setup setup = app->play.setup;
    Message why;
    bool read = read_file(app, &setup, &why);
    if (read) {
        /* Of an edit in F1 and one in the file, the later counts. */
        Edits *edits = edits_of(app, setup.game);
        edits->from_config = false;
        for (int i = 0; i < setup.game->constant_count; i++)
            edits->changed[i] &=
                setup.tuning.values[i] == app->workbench.from_file.tuning.values[i];
        app->workbench.from_file = setup;
    }
    if (!read || !apply_edits(app, &setup, &why)) {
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
        edits_of(app, setup->game)->unsaved.game = NULL;
        printf("Saved as %s\n", path.text);
        refuse(&said, "Saved as %s. The lines for config.h are in the terminal.", path.text);
        notice_tell(&app->notice, said.text);
    } else {
        notice_cannot_save(&app->notice, &said);
    }
    fflush(stdout);
}

bool workbench_keep_edits(App *app, Message *why) {
    bool kept = true;
    for (int i = 0; i < GAME_COUNT; i++) {
        const Setup *setup = &app->workbench.edits[i].unsaved;
        if (!setup->game) continue;
        Tuning untouched = game_tuning(setup->game, setup->mode);
        if (memcmp(&untouched, &setup->tuning, sizeof untouched) == 0) continue;
        Path path;
        if (unused_path(setup->game, &path, why) &&
            tuning_file_save(path.text, setup, TUNING_CHANGES, why))
            printf("The changes from F1 are saved as %s\n", path.text);
        else
            kept = false;
    }
    return kept;
}
