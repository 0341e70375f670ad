/* The runner's state, and the step that advances it.
 *
 * The dino stays at one x and the world moves past it. The world (pace, ground and course) follows
 * from the tuning and the seed alone: nothing that the player does reaches it. */
#pragma once

#include "course.h"
#include "dino.h"
#include "ground.h"

/* The tick of something that has not happened: so long ago that any effect of it has faded. */
#define RUNNER_NEVER (-(INT64_C(1) << 30))

typedef struct World {
    Pace pace;
    Ground ground;
    Course course;
} World;

/* Earlier worlds that practice can go back to, oldest first. */
enum { CHECKPOINT_MAX = 5 };
typedef struct Checkpoints {
    int count;
    World worlds[CHECKPOINT_MAX];
} Checkpoints;

typedef struct Runner {
    RunnerTuning tuning;
    int64_t ms; /* ticks played; unlike world.pace.ms, it never goes back */
    World world;
    Dino dino;
    int64_t score;
    /* `ms` when each last happened, or RUNNER_NEVER. Effects are drawn from their age. */
    int64_t jumped_ms, landed_ms, milestone_ms, crashed_ms, rewound_ms;
    int64_t pause_ms; /* for how much longer the world waits, after going back */
    Checkpoints checkpoints;
} Runner;

void runner_start(Runner *runner, const Tuning *tuning, uint64_t seed);
Events runner_step(Runner *runner, Command command);

/* The score in thousandths of a point, for things that change smoothly with it. */
int64_t runner_fine_score(const Runner *runner);

/* How many running poses have gone by. */
static inline int64_t runner_stride(const Runner *runner) {
    const RunnerTuning *tuning = &runner->tuning;
    return runner->world.ground.distance / (tuning->start_speed * tuning->stride_time);
}
