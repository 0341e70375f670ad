/* Dino Runner as a library, for training agents. It steps the very rules that people play.
 *
 *     DinoError error;
 *     DinoBatch *batch = dino_open(&(DinoOptions){.runs = 8, .seed = 1}, &error);
 *     if (!batch) puts(error.text);
 *
 *     int64_t actions[8] = {DINO_JUMP};
 *     float observations[8 * DINO_OBSERVATION_MAX], rewards[8];
 *     DinoResults results = {.view.observations = observations, .rewards = rewards};
 *     dino_step(batch, actions, &results, &error);
 *
 *     dino_close(batch);
 *
 * Build with:  cc agent.c $(pkg-config --cflags --libs dino-runner)
 *
 * A batch is some runs, numbered from 0, and each run plays one episode after another. An episode
 * is decided by the mode, the constants, its seed and the actions, on every machine alike.
 *
 * A function that can fail returns false or NULL, changes nothing, and says why in `error`, which
 * may be NULL. Batches share nothing, so each may have a thread; one batch takes one call at a
 * time. */
#ifndef DINO_RUNNER_H
#define DINO_RUNNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct DinoBatch DinoBatch;

typedef struct DinoError {
    char text[640];
} DinoError;

/* Such as "1.1.0". */
const char *dino_version(void);

/* ---- Opening ---- */

/* One of those that `dino-runner tuning` lists, such as {"gravity", "225"}. */
typedef struct DinoConstant {
    const char *name, *value;
} DinoConstant;

/* What a run does once its episode has ended. */
typedef enum DinoAutoreset {
    DINO_RESET_NEXT_STEP, /* the next step ignores its action, and only begins a new episode */
    DINO_RESET_SAME_STEP, /* a new one begins at once; how the old one ended is in `last_view` */
    DINO_RESET_NEVER      /* it stands still until dino_reset() or dino_reset_next() */
} DinoAutoreset;

enum { DINO_RUNS_MAX = 65536, DINO_STEP_MS_MAX = 1000, DINO_PICTURE_SIDE_MAX = 4096 };

/* Leave out what you do not care about: zero gives the default. */
typedef struct DinoOptions {
    int runs;         /* 1 */
    const char *mode; /* "endless"; or "classic", "journey", "daily", "practice", "training" */
    uint64_t seed;    /* run N begins on the course of `dino-runner --seed SEED+N` */
    int step_ms;      /* 16 */
    int max_steps;    /* no limit; an episode is truncated after so many */
    DinoAutoreset autoreset;
    const DinoConstant *constants; /* changes to the mode's */
    int constant_count;
    int picture_width, picture_height; /* none; needed for the `pictures` of a view */
    int replay_steps; /* 262144; the longest episode that can be written as a replay */
} DinoOptions;

DinoBatch *dino_open(const DinoOptions *options, DinoError *error);
void dino_close(DinoBatch *batch);

/* ---- Seeing ---- */

/* An observation is a few numbers that tell what is on screen: 16, or in a journey 54. */
enum { DINO_OBSERVATION_MAX = 54 };
int dino_observation_size(const DinoBatch *batch);

/* One of those numbers. NULL if there is none at `index`. */
typedef struct DinoFeature {
    const char *name;
    float low, high;
} DinoFeature;
const DinoFeature *dino_feature(const DinoBatch *batch, int index);

/* Your arrays, with room for every run in turn. One that is NULL is left out. */
typedef struct DinoView {
    float *observations; /* runs * dino_observation_size() */
    uint8_t *pictures;   /* runs * picture_height * picture_width * 3: red, green and blue */
    int64_t *scores;     /* runs */
} DinoView;

/* Fills a view without a step, as after opening or a reset. */
bool dino_observe(DinoBatch *batch, const DinoView *view, DinoError *error);

/* One run's picture at any size, as the game shows it: height * width * 3 bytes. */
bool dino_render(DinoBatch *batch, int run, int width, int height, uint8_t *rgb, DinoError *error);

/* One run as a state line of `dino-runner sim`, which is JSON. It lasts until the next call. */
const char *dino_state_line(DinoBatch *batch, int run, DinoError *error);

/* ---- Playing ---- */

/* The key that is held throughout a step. A jump begins when its key goes down, and is higher the
 * longer the key stays down. Ducking in the air drops fast. */
enum { DINO_NOTHING, DINO_JUMP, DINO_DUCK };

/* 3, or 2 where the dino cannot duck, as in "classic". */
int dino_action_count(const DinoBatch *batch);

/* Your arrays again, each of which may be NULL. */
typedef struct DinoResults {
    DinoView view;
    float *rewards;     /* runs: 0.1 for each point of the score, and -1 for a crash */
    bool *terminated;   /* runs: the episode has ended in a crash */
    bool *truncated;    /* runs: it has reached max_steps, or 100 hours */
    DinoView last_view; /* with DINO_RESET_SAME_STEP, filled in for the runs that have ended */
} DinoResults;

/* Moves every run on by step_ms, with an action for each. It allocates nothing. */
bool dino_step(DinoBatch *batch, const int64_t *actions, const DinoResults *results,
               DinoError *error);

/* Begins an episode on the course of `seed`. The seeds of the run's later episodes follow from
 * it. */
bool dino_reset(DinoBatch *batch, int run, uint64_t seed, DinoError *error);

/* Begins the next of those episodes. */
bool dino_reset_next(DinoBatch *batch, int run, DinoError *error);

/* ---- Keeping ---- */

typedef struct DinoBytes {
    const void *data;
    size_t size;
} DinoBytes;

/* All of one run, in a few kilobytes. They last until the next call, so copy what you keep. */
bool dino_save(DinoBatch *batch, int run, DinoBytes *saved, DinoError *error);

/* Puts that into any run of any batch that has the same mode, constants, step_ms and replay_steps.
 * It refuses bytes that are damaged, or from another version. */
bool dino_restore(DinoBatch *batch, int run, DinoBytes saved, DinoError *error);

/* Writes a run's episode so far, or the one before if it has not taken a step, for `dino-runner
 * verify`, `replay`, `clip` and `race`. */
bool dino_write_replay(const DinoBatch *batch, int run, const char *path, DinoError *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
