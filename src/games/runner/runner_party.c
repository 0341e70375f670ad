/* The runner at a party. Its bots aim for the moment that the spawner advises, as the sound cues
 * do, and crash when they see an obstacle too late or miss that moment by too much. */
#include "dino/party_kit.h"
#include "draw/outfit.h"
#include "runner.h"

enum { SHORTEST_PRESS_MS = 20, HOLD_ON_MS = 60 /* past the top of a full jump */ };

/* Times are the pace's. */
typedef struct Hands {
    Actions keys;
    int64_t release_ms;
    int64_t followed_ms; /* the advised moment of the last press */
    int64_t planned_ms;  /* the advised moment of the next, */
    int64_t press_ms;    /* and when it will really come */
} Hands;

_Static_assert(sizeof(Hands) <= BOT_MEMORY_MAX, "the bot's memory must fit a run");

static const Obstacle *next_to_act_on(const Course *course, int64_t followed_ms) {
    const Obstacle *next = NULL;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++)
        if (each->advice.keys && each->advice.press_ms > followed_ms &&
            (!next || each->advice.press_ms < next->advice.press_ms))
            next = each;
    return next;
}

static bool has_noticed(Person person, const Obstacle *obstacle, const Pace *pace) {
    if (obstacle_gives_warning(obstacle))
        return pace->ms >= obstacle->warned_ms + person.reaction_ms;
    return obstacle->box.x + pace->speed * person.reaction_ms <= RUNNER_FIELD_W;
}

/* A journey's advice is the middle of its window. Elsewhere it may lie close to the start, which a
 * person keeps clear of by as much as they are apt to be out. */
static int64_t aim_ms(const Runner *runner, const Obstacle *obstacle, Person person) {
    Advice advice = obstacle->advice;
    if (is_journey(&runner->tuning)) return advice.press_ms;
    Clearance ways = clearance_find(&runner->tuning, &runner->world.pace, obstacle);
    Plan plan;
    if (!clearance_plan(&ways, advice.start_ms, runner->tuning.fair_window, &plan))
        return advice.press_ms;
    int64_t middle_ms = (plan.start_ms + plan.move.latest_ms) / 2;
    int64_t safe_ms = plan.move.earliest_ms + INT64_C(3) * person.error_ms;
    return max_of(advice.press_ms, min_of(middle_ms, safe_ms));
}

static void press(Hands *hands, const Runner *runner, Advice advice, Person person, Rng *errors) {
    int64_t now_ms = runner->world.pace.ms;
    int64_t release_ms = advice.release_ms;
    if (has_action(advice.keys, ACTION_JUMP))
        release_ms = now_ms + (advice.release_ms ? advice.release_ms - advice.press_ms
                                                 : jump_full_hold_ms(&runner->tuning) + HOLD_ON_MS);
    hands->keys = advice.keys;
    hands->release_ms =
        max_of(release_ms + person_error_ms(person, errors), now_ms + SHORTEST_PRESS_MS);
    hands->followed_ms = advice.press_ms;
}

static Input play_as(const void *state, void *memory, Person person, Rng *errors) {
    const Runner *runner = state;
    const Pace *pace = &runner->world.pace;
    Hands *hands = memory;
    if (pace->ms >= hands->release_ms) hands->keys = 0;

    const Obstacle *next = next_to_act_on(&runner->world.course, hands->followed_ms);
    if (next && next->advice.press_ms != hands->planned_ms) {
        hands->planned_ms = next->advice.press_ms;
        hands->press_ms = aim_ms(runner, next, person) + person_error_ms(person, errors);
    }
    if (next && pace->ms >= hands->press_ms && has_noticed(person, next, pace)) {
        if (has_action(hands->keys & next->advice.keys, ACTION_JUMP))
            hands->keys = 0; /* the key has to come up before it can go down again */
        else
            press(hands, runner, next->advice, person, errors);
    }
    return (Input){.held = hands->keys};
}

static void clear_course(Tuning *tuning) {
    tuning->values[TUNING_INDEX(RunnerTuning, clear_time)] = WARM_UP_MS;
    tuning->values[TUNING_INDEX(RunnerTuning, pace_gain)] = 0;
}

const PartyKit RUNNER_PARTY_KIT = {
    .jump = ACTION_JUMP,
    .duck = ACTION_DUCK,
    .outfits = {OUTFIT_ASTRONAUT, OUTFIT_EMBER, OUTFIT_MIDNIGHT, OUTFIT_JUNGLE},
    .clear_course = clear_course,
    .play_as = play_as,
};
