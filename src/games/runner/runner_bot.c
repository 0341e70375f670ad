/* The built-in player. It plans once for each group, from what is on screen. */
#include "runner.h"

typedef struct Bot {
    int64_t expected_ms; /* the run's time at the next call, if nobody else has played */
    Actions keys;
    int64_t press_ms, release_ms, done_ms; /* by the pace's clock */
} Bot;

_Static_assert(sizeof(Bot) <= BOT_MEMORY_MAX, "the bot's memory must fit a run");

/* Carries on from someone else's play, or after practice has gone back. */
static void take_over(Bot *bot, const Runner *runner) {
    int64_t now_ms = runner->world.pace.ms;
    const Dino *dino = &runner->dino;
    /* The jump key may be down, and must be up for a tick before it can be pressed. */
    *bot = (Bot){.press_ms = now_ms, .release_ms = now_ms + 1, .done_ms = now_ms + 1};
    if (dino->pose == POSE_DUCK) bot->keys = ACTION_BIT(ACTION_DUCK);
    if (dino->pose == POSE_JUMP && !dino->released) {
        bot->keys = ACTION_BIT(ACTION_JUMP);
        bot->release_ms = now_ms + dino_rise_ms(dino, &runner->tuning);
    }
}

static void plan_for(Bot *bot, const Runner *runner, const Obstacle *group) {
    int64_t now_ms = runner->world.pace.ms;
    Clearance clearance = clearance_find(&runner->tuning, &runner->world.pace, group);
    bot->done_ms = clearance.passed_ms;

    /* It presses half a grid step into each window, as one of the players whom the course is made
     * for. After taking over it may have less room than that, or be too late for all but a duck. */
    int64_t margin_ms = FAIR_GRID_MS / 2;
    Plan plan;
    if (!clearance_plan(&clearance, now_ms - margin_ms, FAIR_GRID_MS, &plan)) {
        margin_ms = 0;
        if (!clearance_plan(&clearance, now_ms, 1, &plan))
            plan = (Plan){.move = clearance.moves[0], .start_ms = now_ms};
    }
    bot->keys = plan.move.keys;
    bot->press_ms = plan.start_ms + margin_ms;
    bot->release_ms = clearance.passed_ms;
    if (has_action(bot->keys, ACTION_JUMP)) {
        bot->release_ms = bot->press_ms + plan.move.hold_ms;
        bot->done_ms = max_of(bot->done_ms, bot->release_ms + 1);
    }
}

Input runner_bot(const void *state, void *memory) {
    const Runner *runner = state;
    Bot *bot = memory;
    int64_t now_ms = runner->world.pace.ms;
    if (runner->pause_ms > 0) return (Input){0};
    if (bot->expected_ms != runner->ms) take_over(bot, runner);
    bot->expected_ms = runner->ms + 1;

    if (now_ms >= bot->done_ms && runner->dino.pose != POSE_JUMP) {
        const Obstacle *group = course_next_group(&runner->world.course, &runner->tuning);
        if (group && group->box.x + obstacle_group_box(group).w <= RUNNER_FIELD_W)
            plan_for(bot, runner, group);
    }
    return (Input){.held = now_ms >= bot->press_ms && now_ms < bot->release_ms ? bot->keys : 0};
}
