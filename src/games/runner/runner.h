/* The runner's state, and the step that advances it. */
#pragma once

#include "checkpoints.h"
#include "clearance.h"
#include "dino.h"
#include "journey.h"
#include "rewards.h"
#include "terrain.h"

/* The tick of something that has not happened: so long ago that any effect of it has faded. */
#define RUNNER_NEVER (-(INT64_C(1) << 30))

typedef struct Runner {
    RunnerTuning tuning;
    Fixed reach; /* dino_reach(), which the view needs in every frame */
    int64_t ms;  /* ticks played; unlike world.pace.ms, it never goes back */
    World world;
    Dino dino;
    Rewards rewards;
    ObstacleKind hit_by; /* once it has crashed */
    int64_t score;
    /* `ms` when each last happened, or RUNNER_NEVER. Effects are drawn from their age. */
    int64_t jumped_ms, air_jumped_ms, sprung_ms, landed_ms, milestone_ms, crashed_ms, rewound_ms;
    int64_t pause_ms; /* for how much longer the world waits, after going back */
    Checkpoints checkpoints;
} Runner;

static inline bool runner_moves(const Runner *runner) {
    return runner->dino.pose != POSE_CRASH && runner->pause_ms == 0;
}

static inline bool runner_is_gliding(const Runner *runner) {
    RunnerTuning spare;
    return dino_is_gliding(&runner->dino,
                           rewards_flight(&runner->rewards, &runner->tuning, &spare));
}

/* The functions of the game's table. `state` and `ghost` are Runners. */
void runner_start(void *state, const Tuning *tuning, uint64_t seed);
void runner_restart(void *state, uint64_t seed);
Events runner_advance(void *state, const Command players[PLAYER_MAX], int64_t *ticks);
int64_t runner_effort(const void *state);
Events runner_step(void *state, const Command players[PLAYER_MAX]);
void runner_describe(const void *state, Json *json);
const char *runner_ended_by(const void *state);
Input runner_bot(const void *state, void *memory);
int64_t runner_bot_holds(const void *state, void *memory, Input input, int64_t ticks);
Sound runner_cue(const void *state);
Music runner_music(const void *state);
Sound runner_vary_sound(const void *state, Sound sound);
void runner_draw_guides(const void *state, const Stage *stage);
bool runner_explain(const Tuning *values, Findings *findings, Message *why);
void runner_draw(const void *state, const Stage *stage);
void runner_draw_hud(const void *state, const Stage *stage);
void rewards_draw(const Runner *runner, const Stage *stage);
void runner_draw_ghost(const void *ghost, const void *state, const Stage *stage);

extern const struct PartyKit RUNNER_PARTY_KIT;
extern const struct HerdKit RUNNER_HERD_KIT;

/* So many of the next `ticks` are sure to change nothing but places, times and the score, if these
 * keys stay down. */
int64_t runner_quiet_ticks(const Runner *runner, Actions held, int64_t ticks);

/* The score without rewards, in thousandths of a point, for things that change smoothly with it. */
int64_t runner_fine_score(const Runner *runner);
