#include "../runner.h"

enum { BLINK_MS = 250, MILESTONE_MS = 1500, REWOUND_MS = 900 };

/* The beat comes from the run's clock, so that no stream of milestones can quicken it. */
static bool milestone_lit(const Runner *runner, const Look *look) {
    if (runner->dino.pose == POSE_CRASH || runner->ms - runner->milestone_ms >= MILESTONE_MS)
        return false;
    return look->reduced_motion || runner->ms / BLINK_MS % 2 == 0;
}

void runner_draw_hud(const void *state, const Stage *stage) {
    const Runner *runner = state;
    stage_draw_score(stage, runner->score, milestone_lit(runner, &stage->look));
    if (has_rewards(&runner->tuning)) rewards_draw(runner, stage);
    /* In practice the course leaps back at a crash, which would otherwise look like a fault. */
    if (runner->ms - runner->rewound_ms < REWOUND_MS) stage_draw_banner(stage, "◀◀ Try again");
}
