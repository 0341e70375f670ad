/* What the library's files share. dino_runner.h is all that its users see. */
#pragma once

#include "camera.h"
#include "dino/rng.h"
#include "tape.h"

#include "dino_runner.h"

/* One run of a batch. It has no pointer but run.game, so its bytes can be saved. */
typedef struct Slot {
    Tape tape;
    uint64_t seed; /* of this episode */
    Rng later_seeds;
    int64_t score;
    bool terminated, truncated;
    Run run;
} Slot;

struct DinoBatch {
    DinoOptions options; /* with the defaults filled in, and without the pointers */
    Setup setup;
    int action_count, observation_size;
    Slot *slots;
    uint64_t *reels; /* each run's, in turn */
    Camera *camera;  /* NULL until a picture is wanted */
    Json state_line;
    void *saved; /* what dino_save() last gave */
};

static inline Reel batch_reel(const DinoBatch *batch, int run) {
    int steps = batch->options.replay_steps;
    return (Reel){&batch->reels[(size_t)run * tape_words(steps)], steps};
}

/* As refuse(), for the library's user. */
PRINTF_LIKE(2) bool batch_refuse(DinoError *error, const char *format, ...);

bool batch_has_run(const DinoBatch *batch, int run, DinoError *error);

/* Begins an episode, and the sequence of seeds that follows it. */
void batch_seed(const DinoBatch *batch, Slot *slot, uint64_t seed);

/* Begins an episode on the next seed of that sequence. */
void batch_begin_next(const DinoBatch *batch, Slot *slot);

bool batch_open_camera(DinoBatch *batch, int width, int height, DinoError *error);
