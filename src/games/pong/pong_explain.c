/* What a tuning must not contradict, and what follows from it. */
#include "pong.h"

#include <string.h>

static PongTuning named(const Tuning *values) {
    PongTuning tuning;
    memcpy(&tuning, values, sizeof tuning);
    return tuning;
}

static Fixed speed_across(const PongTuning *tuning, Speed speed, int64_t rally) {
    return tuning->ball_speed * ball_pace(tuning, speed, rally) / THOUSAND;
}

/* No rally has more returns than a run has ticks. */
static Fixed top_speed(const PongTuning *tuning, Speed speed) {
    return speed_across(tuning, speed, INT32_MAX);
}

static long long per_second(Fixed speed) {
    return speed * THOUSAND / UNIT;
}

bool pong_check(const Tuning *values, Message *why) {
    PongTuning tuning = named(values);
    if (tuning.serve_climb_min > tuning.serve_climb_max)
        return refuse(why, "serve_climb_min is more than serve_climb_max");
    if (tuning.paddle_height + 4 * tuning.ball_radius >= PONG_FIELD_H)
        return refuse(why, "paddle_height and ball_radius leave the ball no way past a paddle");
    if (tuning.fast_pace > tuning.top_pace) return refuse(why, "fast_pace is more than top_pace");
    if (top_speed(&tuning, SPEED_FAST) > tuning.ball_radius)
        return refuse(why, "ball_speed x top_pace moves the ball more than its "
                           "ball_radius in a millisecond, so it could slip past a paddle's corner");
    return true;
}

static void explain_speed(const PongTuning *tuning, Speed speed, Findings *findings) {
    Fixed first = speed_across(tuning, speed, 0);
    Fixed top = top_speed(tuning, speed);
    findings_add(findings, "The %s ball crosses in %lld ms, falling to %lld ms at %lld units/s",
                 action_name(ACTION_SLOW + speed), (long long)(ball_crossing(tuning) / first),
                 (long long)(ball_crossing(tuning) / top), per_second(top));
}

static void explain_reach(const PongTuning *tuning, const char *who, Fixed speed,
                          Findings *findings) {
    Fixed moved = ball_crossing(tuning) / tuning->ball_speed * speed;
    findings_add(findings, "The %s paddle moves %lld units while the normal ball crosses", who,
                 (long long)(moved / UNIT));
}

bool pong_explain(const Tuning *values, Findings *findings, Message *why) {
    (void)why;
    PongTuning tuning = named(values);
    for (Speed speed = 0; speed < SPEED_COUNT; speed++)
        explain_speed(&tuning, speed, findings);
    findings_add(findings, "A return off the tip climbs %lld units on its way across",
                 (long long)(ball_crossing(&tuning) / tuning.ball_speed * tuning.tip_climb / UNIT));
    explain_reach(&tuning, "player's", tuning.paddle_speed, findings);
    for (Level level = 0; level < LEVEL_COUNT && !tuning.two_players; level++)
        explain_reach(&tuning, action_name(ACTION_EASY + level),
                      pong_computer_speed(&tuning, level), findings);
    return true;
}
