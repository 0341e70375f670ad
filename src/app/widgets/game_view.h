/* How a game is shown and heard, in play, in a replay or in a preview. */
#pragma once

#include "dino/requests.h"
#include "dino/run.h"
#include "dino/settings.h"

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

/* From the end of a run */
enum {
    RESULT_AFTER_MS = 450, /* until then keys do nothing, so that a late jump restarts nothing */
    SETTLED_MS = 2000      /* by then the crash and the cheering are over */
};
