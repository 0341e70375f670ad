/* How a game is shown and heard, in play, in a replay or in a preview. */
#pragma once

#include "dino/requests.h"
#include "dino/run.h"
#include "dino/settings.h"

/* What the F1 page sets, and the play screen obeys. */
typedef struct Workbench {
    bool open, guides, timing_marks;
    int pace_percent; /* slow motion; 0 stops the clock for single steps */
} Workbench;

/* A stage with the player's settings in its Look. */
static inline Stage game_stage(const Game *game, const Pen *window, const Settings *settings,
                               Look look) {
    look.reduced_motion = settings->reduced_motion;
    look.daylight = settings->daylight;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (!look.key_labels[action]) look.key_labels[action] = "";
    return stage_new(window, game->field, game->art_per_unit, look);
}

/* For Look.ahead_ms. A run's clock gains `rate` in a real millisecond and ticks at `full`. */
static inline double game_ahead_ms(double real_ms, int64_t clock, int64_t rate, int64_t full) {
    return ((double)clock + real_ms * (double)rate) / (double)full;
}

static inline void game_sound_events(const Run *run, Events events, Requests *requests) {
    const Game *game = run->game;
    for (int event = 0; events != 0; event++, events >>= 1) {
        if (!(events & 1)) continue;
        Sound sound = game->sounds[event];
        request_sound(requests, game->vary_sound ? game->vary_sound(run->state, sound) : sound);
    }
}

static inline Music game_music(const Run *run) {
    const Game *game = run->game;
    return game->pick_music ? game->pick_music(run->state) : (Music){.tune = game->music};
}

/* Keys do nothing for so long after a crash, so that a late jump restarts nothing. By the second
 * time, the crash and the cheering are over. */
enum { RESULT_AFTER_MS = 450, SETTLED_MS = 2000 };
