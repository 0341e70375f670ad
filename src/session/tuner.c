#include "dino/tuner.h"

#include "dino/tuning_file.h"

#include <stdlib.h>
#include <string.h>

/* A continued game or a race may have constants of its own. They are no edits, but they are what
 * an edit of it began with. */
typedef struct Borrowed {
    bool in_use;
    Tuning before, edited;
} Borrowed;

typedef struct Edits {
    bool from_config;
    bool set_aside; /* for a look at what was there before */
    bool changed[TUNING_MAX];
    Tuning values;
    Setup unsaved; /* as last edited; without a game once that is in a file */
    Tuning saved;  /* as last written to one */
    Borrowed borrowed;
} Edits;

bool tuner_open(Tuner *tuner, const RunOptions *options, Message *why) {
    *tuner = (Tuner){.options = *options, .edits = calloc((size_t)GAME_COUNT, sizeof(Edits))};
    tuner_file_changed(tuner);
    return tuner->edits || refuse(why, "out of memory");
}

static Edits *edits_of(const Tuner *tuner, const Game *game) {
    return &tuner->edits[game_index(game)];
}

static bool read_file(Tuner *tuner, Setup *setup, Message *why) {
    RunOptions options = tuner->options;
    options.game = setup->game;
    options.mode = setup->mode;
    return run_options_setup(&options, setup, why);
}

static Tuning before_edits(const Tuner *tuner, const Setup *setup) {
    return edits_of(tuner, setup->game)->from_config ? game_tuning(setup->game, setup->mode)
                                                     : tuner->from_file;
}

static bool apply_edits(const Tuner *tuner, Setup *setup, Message *why) {
    const Game *game = setup->game;
    const Edits *edits = edits_of(tuner, game);
    Tuning tuning = before_edits(tuner, setup);
    for (int i = 0; i < game->constant_count && !edits->set_aside; i++)
        if (edits->changed[i]) tuning.values[i] = edits->values.values[i];
    if (!game_check(game, &tuning, why))
        return refuse(why, "The changes from F1 do not fit here, and wait: %s", why->text);
    setup->tuning = tuning;
    return true;
}

static bool apply_what_shows(const Tuner *tuner, Setup *setup, Message *why) {
    const Edits *edits = edits_of(tuner, setup->game);
    if (!edits->borrowed.in_use) return apply_edits(tuner, setup, why);
    setup->tuning = edits->set_aside ? edits->borrowed.before : edits->borrowed.edited;
    return true;
}

static bool are_equal(const Tuning *a, const Tuning *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* Whether constants came from the tuner, and not with a continued game or a race. */
static bool is_from_tuner(const Tuner *tuner, Setup setup, const Tuning *tuning) {
    setup.tuning = before_edits(tuner, &setup);
    apply_what_shows(tuner, &setup, &(Message){{0}});
    return are_equal(&setup.tuning, tuning);
}

static bool has_changes(const Edits *edits) {
    return memchr(edits->changed, true, sizeof edits->changed) != NULL;
}

bool tuner_tune(Tuner *tuner, Setup *setup, Message *why) {
    edits_of(tuner, setup->game)->borrowed.in_use = false;
    bool read = read_file(tuner, setup, why);
    tuner->from_file = setup->tuning;
    return apply_edits(tuner, setup, why) && read;
}

/* A file that is missing is most likely being replaced by an editor. */
bool tuner_file_changed(Tuner *tuner) {
    uint64_t stamp = tuner->options.tuning_path ? os_stamp(tuner->options.tuning_path) : 0;
    if (stamp == 0 || stamp == tuner->file_stamp) return false;
    tuner->file_stamp = stamp;
    return true;
}

bool tuner_reload(Tuner *tuner, Setup *setup, Message *why) {
    if (!read_file(tuner, setup, why)) return false;
    Edits *edits = edits_of(tuner, setup->game);
    edits->from_config = edits->borrowed.in_use = false;
    for (int i = 0; i < setup->game->constant_count; i++)
        edits->changed[i] &= setup->tuning.values[i] == tuner->from_file.values[i];
    tuner->from_file = setup->tuning;
    return apply_edits(tuner, setup, why);
}

Showing tuner_showing(const Tuner *tuner, const Setup *setup) {
    const Edits *edits = edits_of(tuner, setup->game);
    const Borrowed *borrowed = &edits->borrowed;
    bool any =
        borrowed->in_use ? !are_equal(&borrowed->before, &borrowed->edited) : has_changes(edits);
    if (!any || !is_from_tuner(tuner, *setup, &setup->tuning)) return SHOWING_UNEDITED;
    return edits->set_aside ? SHOWING_BEFORE : SHOWING_EDITS;
}

bool tuner_flip(Tuner *tuner, Setup *setup, Message *why) {
    Edits *edits = edits_of(tuner, setup->game);
    edits->set_aside = !edits->set_aside;
    return apply_what_shows(tuner, setup, why);
}

void tuner_edit(Tuner *tuner, const Tuning *before, const Setup *edited) {
    Edits *edits = edits_of(tuner, edited->game);
    const Tuning unedited = before_edits(tuner, edited);
    if (!is_from_tuner(tuner, *edited, before))
        edits->borrowed = (Borrowed){.in_use = true, .before = *before};
    edits->borrowed.edited = edited->tuning;
    edits->set_aside = false;
    for (int i = 0; i < edited->game->constant_count; i++) {
        if (edited->tuning.values[i] == before->values[i]) continue;
        edits->changed[i] = edited->tuning.values[i] != unedited.values[i];
        edits->values.values[i] = edited->tuning.values[i];
    }
    Setup all = *edited;
    apply_edits(tuner, &all, &(Message){{0}});
    edits->unsaved =
        has_changes(edits) && !are_equal(&all.tuning, &edits->saved) ? all : (Setup){0};
}

void tuner_reset(Tuner *tuner, const Game *game) {
    *edits_of(tuner, game) = (Edits){.from_config = true};
}

bool tuner_save(Tuner *tuner, const Setup *setup, Path *path, Message *why) {
    int number = 0;
    do {
        if (!os_path(FOLDER_CONFIG, message("%s-%d.ini", setup->game->name, ++number).text, path,
                     why))
            return false;
    } while (os_exists(path->text));
    if (!os_make_folder(FOLDER_CONFIG, why) ||
        !tuning_file_save(path->text, setup, TUNING_CHANGES, why))
        return false;
    printf("The changes from F1 are saved as %s\n", path->text);
    edits_of(tuner, setup->game)->unsaved.game = NULL;
    edits_of(tuner, setup->game)->saved = setup->tuning;
    return true;
}

bool tuner_keep(Tuner *tuner, const Game *game, Path *path, Message *why) {
    Setup unsaved = edits_of(tuner, game)->unsaved;
    *path->text = '\0';
    return !unsaved.game || tuner_save(tuner, &unsaved, path, why);
}

bool tuner_flush(Tuner *tuner, Message *why) {
    bool saved = true;
    for (int i = 0; tuner->edits && i < GAME_COUNT; i++)
        saved = tuner_keep(tuner, GAMES[i], &(Path){{0}}, why) && saved;
    return saved;
}

bool tuner_close(Tuner *tuner, Message *why) {
    bool saved = tuner_flush(tuner, why);
    free(tuner->edits);
    return saved;
}
