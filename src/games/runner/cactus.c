/* The spawner: when the next cactus comes, and how big its group is. Birds, and every other row of
 * obstacle_kinds.def, come by the same rules.
 *
 * The spawner plays its own course. It keeps the time at which a careful player is free again
 * after the last group, and lets a new group in only if that player can then get past it. */
#include "clearance.h"
#include "course.h"
#include "dino.h"

enum { KINDS_ALWAYS_IN_THE_DRAW = 3 };

/* A group that could enter now, and the fair ways past it. */
typedef struct Candidate {
    Obstacle first;
    Clearance clearance;
} Candidate;

/* Draws a size or a height, and falls back on the others of that kind if it cannot be cleared. */
static bool draw_of_kind(Rng *rng, const RunnerTuning *tuning, const Pace *pace, ObstacleKind kind,
                         Candidate *candidate) {
    int choices = obstacle_choices(tuning, kind);
    if (choices == 0 || pace->ms < obstacle_from_ms(tuning, kind)) return false;
    int drawn = (int)rng_between(rng, 0, choices - 1);
    for (int i = 0; i < choices; i++) {
        candidate->first = obstacle_new(tuning, kind, (drawn + choices - i) % choices);
        candidate->clearance = clearance_find_fair(tuning, pace, &candidate->first);
        if (candidate->clearance.count > 0) return true;
    }
    return false;
}

/* A kind that is off draws no random number, so adding one changes no stored course. The first rows
 * are the exception: stored courses were drawn with those among the kinds, whether on or off. */
static bool is_in_the_draw(const RunnerTuning *tuning, ObstacleKind kind) {
    return (int)kind < KINDS_ALWAYS_IN_THE_DRAW || obstacle_choices(tuning, kind) > 0;
}

/* Tries the kinds in a random order. One that has repeated too often comes only if no other can. */
static bool draw_group(const Course *course, Rng *rng, const RunnerTuning *tuning, const Pace *pace,
                       Candidate *candidate) {
    bool repeated_too_often = course->in_a_row >= tuning->most_in_a_row;
    ObstacleKind untried[OBSTACLE_KIND_COUNT];
    int count = 0;
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        if (is_in_the_draw(tuning, kind) && !(repeated_too_often && kind == course->last_kind))
            untried[count++] = kind;
    while (count > 0) {
        int64_t drawn = rng_between(rng, 0, count - 1);
        if (draw_of_kind(rng, tuning, pace, untried[drawn], candidate)) return true;
        untried[drawn] = untried[--count];
    }
    return repeated_too_often && draw_of_kind(rng, tuning, pace, course->last_kind, candidate);
}

static int64_t at_pace(int64_t ms, const RunnerTuning *tuning, const Pace *pace) {
    return ms * tuning->start_speed / pace->speed;
}

static void draw_gap(Course *course, const RunnerTuning *tuning, const Pace *pace) {
    int64_t gap_ms = rng_between(&course->gaps, tuning->shortest_gap, tuning->longest_gap);
    course->due_ms = pace->ms + at_pace(gap_ms, tuning, pace);
}

/* Clamping short gaps to the limit would make a steady beat of them, so they are drawn again. */
static void redraw_gap(Course *course, const RunnerTuning *tuning, const Pace *pace,
                       int64_t first_fair_ms) {
    int64_t usual_last_ms = course->spawned_ms + at_pace(tuning->longest_gap, tuning, pace);
    int64_t last_ms = max_of(usual_last_ms, first_fair_ms + tuning->redraw_range);
    course->due_ms = rng_between(&course->gaps, first_fair_ms, last_ms);
}

/* The rest that a beginner gets after each group. It shrinks to nothing as the pace tops out. */
static int64_t slack_ms(const RunnerTuning *tuning, const Pace *pace) {
    if (pace->speed == pace->top) return 0;
    return tuning->early_slack * (pace->top - pace->speed) / (pace->top - tuning->start_speed);
}

/* Aims as near the middle of the window as the rest that follows allows. */
static Advice advise(const Candidate *candidate, Plan plan, const RunnerTuning *tuning,
                     int64_t rest_ms) {
    int64_t window_ms = tuning->fair_window;
    bool is_short = plan.move.hold_ms < candidate->clearance.moves[0].hold_ms;
    int64_t middle_ms = (plan.start_ms + plan.move.latest_ms) / 2;
    int64_t press_ms = min_of(middle_ms, plan.start_ms + window_ms / 2 + rest_ms);
    int64_t release_ms = 0;
    if (has_action(plan.move.keys, ACTION_DUCK))
        release_ms = plan.free_ms + window_ms / 2;
    else if (plan.move.keys && (is_short || jump_can_float(tuning)))
        release_ms = press_ms + plan.move.hold_ms;
    return (Advice){plan.move.keys, (int32_t)plan.start_ms, (int32_t)press_ms, (int32_t)release_ms,
                    0};
}

static void add_group(Course *course, Obstacle first) {
    for (int i = 0; i <= first.followers; i++) {
        Obstacle *added = &course->obstacles[course->count++];
        *added = first;
        added->box.x += i * first.box.w;
        added->followers -= i;
        added->variant = (uint8_t)rng_next(&course->decoration);
    }
    course->in_a_row = first.kind == course->last_kind ? course->in_a_row + 1 : 1;
    course->last_kind = first.kind;
}

void cactus_spawn(Course *course, const RunnerTuning *tuning, const Pace *pace) {
    /* The draw is kept only if the group enters, so a group that has to wait is drawn again.
     * Otherwise easy groups would crowd out hard ones. */
    Rng kinds = course->kinds;
    Candidate candidate;
    if (!draw_group(course, &kinds, tuning, pace, &candidate) ||
        course->count + candidate.first.followers >= GROUPED_MAX) {
        draw_gap(course, tuning, pace);
        return;
    }
    Plan plan;
    if (!clearance_plan(&candidate.clearance, course->free_ms, tuning->fair_window, &plan)) {
        int64_t needed_ms = course->free_ms + tuning->fair_window - 1;
        int64_t too_soon_ms = needed_ms - clearance_latest_ms(&candidate.clearance);
        redraw_gap(course, tuning, pace, pace->ms + too_soon_ms);
        return;
    }
    int64_t rest_ms = slack_ms(tuning, pace);
    candidate.first.advice = advise(&candidate, plan, tuning, rest_ms);
    add_group(course, candidate.first);
    course->kinds = kinds;
    course->spawned_ms = pace->ms;
    course->free_ms = plan.free_ms + rest_ms;
    draw_gap(course, tuning, pace);
}
