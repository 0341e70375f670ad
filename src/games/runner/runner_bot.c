/* The built-in player. It plans once for each group, from what is on screen. In a journey it
 * follows the advice that comes with the obstacles, and takes the eggs. */
#include "runner.h"
#include "set_pieces/trial.h"

enum { FORESIGHT_MS = 1500 };

typedef struct Bot {
    int64_t expected_ms; /* the run's time at the next call, if nobody else has played */
    Actions keys;
    int64_t press_ms, release_ms, done_ms; /* by the pace's clock */
    Way way;
    int64_t full_hold_ms;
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

/* How far it has yet to come, to be seen whole. */
static Fixed out_of_view(const Obstacle *group) {
    return group->box.x + obstacle_group_box(group).w - RUNNER_FIELD_W;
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

static bool survives(const Runner *runner, Way way) {
    const World *world = &runner->world;
    Trial trial;
    trial_start(&trial, &runner->tuning, &world->pace, world->course.obstacles, world->course.count,
                world->pace.ms, 0);
    trial.dino = runner->dino;
    trial.held = runner->dino.holding ? ACTION_BIT(ACTION_JUMP) : 0;
    trial.way = way;
    return trial_run(&trial, world->pace.ms + FORESIGHT_MS);
}

/* After taking over within a set piece, the bold way may be out of reach until the next. */
static Actions follow_advice(Bot *bot, const Runner *runner, bool takes_over) {
    const World *world = &runner->world;
    const Course *course = &world->course;
    if (takes_over || bot->full_hold_ms == 0) {
        bot->full_hold_ms = way_full_hold_ms(&runner->tuning);
        bot->way = survives(runner, WAY_BOLD) ? WAY_BOLD : WAY_CAREFUL;
    }
    if (bot->way == WAY_CAREFUL && runner->dino.pose != POSE_JUMP &&
        course_is_calm(course, &runner->tuning, &world->pace))
        bot->way = WAY_BOLD;
    return way_keys(bot->way, course->obstacles, course->count, world->pace.ms, bot->full_hold_ms);
}

Input runner_bot(const void *state, void *memory) {
    const Runner *runner = state;
    Bot *bot = memory;
    int64_t now_ms = runner->world.pace.ms;
    if (runner->pause_ms > 0) return (Input){0};
    bool takes_over = bot->expected_ms != runner->ms;
    if (takes_over) take_over(bot, runner);
    bot->expected_ms = runner->ms + 1;
    if (is_journey(&runner->tuning)) return (Input){.held = follow_advice(bot, runner, takes_over)};

    if (now_ms >= bot->done_ms && runner->dino.pose != POSE_JUMP) {
        const Obstacle *group = course_next_group(&runner->world.course, &runner->tuning);
        if (group && out_of_view(group) <= 0) plan_for(bot, runner, group);
    }
    return (Input){.held = now_ms >= bot->press_ms && now_ms < bot->release_ms ? bot->keys : 0};
}

/* ---- How long it keeps its keys ---- */

/* Both of these count the ticks after the next in which runner_bot() would do nothing new. */

static int64_t steady_on_plan(const Bot *bot, const Runner *runner) {
    const Pace *pace = &runner->world.pace;
    int64_t ticks = INT64_MAX;
    if (pace->ms < bot->press_ms) ticks = bot->press_ms - pace->ms - 1;
    if (pace->ms < bot->release_ms) ticks = min_of(ticks, bot->release_ms - pace->ms - 1);
    const Obstacle *group = course_next_group(&runner->world.course, &runner->tuning);
    if (!group || runner->dino.pose == POSE_JUMP) return ticks;
    int64_t unseen = pace_ticks_short_of(pace, out_of_view(group));
    return min_of(ticks, max_of(unseen, bot->done_ms - pace->ms - 1));
}

static int64_t steady_on_advice(const Bot *bot, const Runner *runner) {
    const Pace *pace = &runner->world.pace;
    const Course *course = &runner->world.course;
    if (bot->way == WAY_CAREFUL) return 0;
    int64_t ticks = way_steady_ticks(bot->way, course->obstacles, course->count, pace->ms + 1,
                                     bot->full_hold_ms);
    /* An obstacle that leaves takes its advice with it. */
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++)
        if (way_keys(bot->way, each, 1, pace->ms, bot->full_hold_ms))
            ticks = min_of(ticks, obstacle_ticks_short_of(each, &runner->tuning, pace,
                                                          each->box.x + each->box.w));
    return ticks;
}

int64_t runner_bot_holds(const void *state, void *memory, Input input, int64_t ticks) {
    const Runner *runner = state;
    Bot *bot = memory;
    if (runner->pause_ms > 0) return min_of(ticks, runner->pause_ms);
    int64_t steady =
        is_journey(&runner->tuning) ? steady_on_advice(bot, runner) : steady_on_plan(bot, runner);
    ticks = 1 + runner_quiet_ticks(runner, input.held, min_of(steady, ticks - 1));
    bot->expected_ms = runner->ms + ticks;
    return ticks;
}
