/* Opening a batch, and beginning its episodes. */
#include "batch.h"

#include "dino/named_values.h"
#include "dino/observation.h"
#include "dino/tuning_file.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_STEP_MS = 16, DEFAULT_REPLAY_STEPS = 1 << 18 };
enum { STREAM_SEEDS = 100 }; /* apart from the streams of a course */

const char *dino_version(void) {
    return DINO_VERSION;
}

bool batch_refuse(DinoError *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (error) vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_within(const char *name, int value, int low, int high, DinoError *error) {
    return (value >= low && value <= high) ||
           batch_refuse(error, "%s: %d is out of range; it goes from %d to %d", name, value, low,
                        high);
}

bool batch_has_run(const DinoBatch *batch, int run, DinoError *error) {
    if (!batch) return batch_refuse(error, "the batch is NULL");
    return is_within("run", run, 0, batch->options.runs - 1, error);
}

static void begin(const DinoBatch *batch, Slot *slot, uint64_t seed) {
    slot->seed = seed;
    slot->terminated = slot->truncated = false;
    run_restart(&slot->run, &batch->setup, seed);
    slot->score = run_standing(&slot->run).score;
}

void batch_seed(const DinoBatch *batch, Slot *slot, uint64_t seed) {
    slot->later_seeds = rng_new(seed, STREAM_SEEDS);
    begin(batch, slot, seed);
}

/* 53 bits, which any JSON reader keeps whole. */
void batch_begin_next(const DinoBatch *batch, Slot *slot) {
    begin(batch, slot, rng_next(&slot->later_seeds) >> 11);
}

bool dino_reset(DinoBatch *batch, int run, uint64_t seed, DinoError *error) {
    if (!batch_has_run(batch, run, error)) return false;
    batch_seed(batch, &batch->slots[run], seed);
    return true;
}

bool dino_reset_next(DinoBatch *batch, int run, DinoError *error) {
    if (!batch_has_run(batch, run, error)) return false;
    batch_begin_next(batch, &batch->slots[run]);
    return true;
}

bool batch_open_camera(DinoBatch *batch, int width, int height, DinoError *error) {
    if (!is_within("the picture's width", width, 1, DINO_PICTURE_SIDE_MAX, error) ||
        !is_within("the picture's height", height, 1, DINO_PICTURE_SIDE_MAX, error))
        return false;
    Message why;
    if (!batch->camera) batch->camera = camera_open(&why);
    return (batch->camera && camera_make_room(batch->camera, width, height, &why)) ||
           batch_refuse(error, "%s", why.text);
}

static bool take_options(DinoOptions *options, DinoError *error) {
    if (options->runs == 0) options->runs = 1;
    if (options->step_ms == 0) options->step_ms = DEFAULT_STEP_MS;
    if (options->max_steps == 0) options->max_steps = INT_MAX;
    if (options->replay_steps == 0) options->replay_steps = DEFAULT_REPLAY_STEPS;
    return is_within("runs", options->runs, 1, DINO_RUNS_MAX, error) &&
           is_within("step_ms", options->step_ms, 1, DINO_STEP_MS_MAX, error) &&
           is_within("max_steps", options->max_steps, 0, INT_MAX, error) &&
           is_within("autoreset", (int)options->autoreset, 0, DINO_RESET_NEVER, error) &&
           is_within("constant_count", options->constant_count, 0,
                     options->constants ? TUNING_MAX : 0, error) &&
           is_within("replay_steps", options->replay_steps, 1, RUN_MAX_MS, error);
}

static bool find_setup(const DinoOptions *options, Setup *setup, Message *why) {
    const Game *game = &RUNNER_GAME;
    const Mode *mode = game->modes;
    if (options->mode && !game_parse_mode(game, options->mode, &mode, why)) return false;
    NamedValue changes[TUNING_MAX];
    for (int i = 0; i < options->constant_count; i++) {
        changes[i] = (NamedValue){options->constants[i].name, options->constants[i].value};
        if (!changes[i].name || !changes[i].text)
            return refuse(why, "constants[%d] needs a name and a value", i);
    }
    *setup = setup_new(game, mode, options->seed);
    return setup_change(setup, changes, options->constant_count, why) &&
           setup_is_playable(setup, why);
}

static bool fill(DinoBatch *batch, DinoError *error) {
    DinoOptions *options = &batch->options;
    Message why;
    if (!take_options(options, error)) return false;
    if (!find_setup(options, &batch->setup, &why)) return batch_refuse(error, "%s", why.text);
    options->mode = NULL;
    options->constants = NULL;
    if ((options->picture_width || options->picture_height) &&
        !batch_open_camera(batch, options->picture_width, options->picture_height, error))
        return false;

    const Tuning *tuning = &batch->setup.tuning;
    bool can_duck = tuning->values[game_find_constant(batch->setup.game, "can_duck")];
    batch->action_count = 1 + (can_duck ? DINO_DUCK : DINO_JUMP);
    batch->observation_size = observation_features(tuning).count;

    /* Pages that are never written cost no memory, and most of a reel never is. */
    size_t runs = (size_t)options->runs;
    batch->reels = calloc(runs, tape_words(options->replay_steps) * sizeof *batch->reels);
    batch->slots = calloc(runs, sizeof *batch->slots);
    if (!batch->reels || !batch->slots)
        return batch_refuse(error, "out of memory for %d runs with replay_steps of %d",
                            options->runs, options->replay_steps);
    for (size_t i = 0; i < runs; i++) {
        run_start(&batch->slots[i].run, &batch->setup);
        batch_seed(batch, &batch->slots[i], options->seed + i);
    }
    return true;
}

DinoBatch *dino_open(const DinoOptions *options, DinoError *error) {
    DinoBatch *batch = calloc(1, sizeof *batch);
    if (batch && options) batch->options = *options;
    if (batch ? fill(batch, error) : batch_refuse(error, "out of memory")) return batch;
    dino_close(batch);
    return NULL;
}

void dino_close(DinoBatch *batch) {
    if (!batch) return;
    camera_close(batch->camera);
    free(batch->slots);
    free(batch->reels);
    free(batch->saved);
    free(batch);
}

int dino_action_count(const DinoBatch *batch) {
    return batch ? batch->action_count : 0;
}

int dino_observation_size(const DinoBatch *batch) {
    return batch ? batch->observation_size : 0;
}

const DinoFeature *dino_feature(const DinoBatch *batch, int index) {
    if (index < 0 || index >= dino_observation_size(batch)) return NULL;
    return &observation_features(&batch->setup.tuning).list[index];
}
