/* What a tuning must not contradict, and what follows from it. */
#include "pong.h"

static Fixed speed_across(const PongTuning *tuning, Speed speed, int64_t rally) {
    return tuning->ball_speed * ball_pace(tuning, speed, rally) / THOUSAND;
}

/* No rally has more returns than a run has ticks. */
static Fixed top_speed(const PongTuning *tuning, Speed speed) {
    return speed_across(tuning, speed, INT32_MAX);
}

#define AT(name) TUNING_INDEX(PongTuning, name)

Conflict pong_check(const Tuning *values) {
    PongTuning tuning = TUNING_AS(PongTuning, values);
    if (tuning.serve_climb_min > tuning.serve_climb_max)
        return CONFLICT("serve_climb_min is more than serve_climb_max", AT(serve_climb_min),
                        AT(serve_climb_max));
    if (tuning.paddle_height + 4 * tuning.ball_radius >= PONG_FIELD_H)
        return CONFLICT("paddle_height and ball_radius leave the ball no way past a paddle",
                        AT(paddle_height), AT(ball_radius));
    if (tuning.fast_pace > tuning.top_pace)
        return CONFLICT("fast_pace is more than top_pace", AT(fast_pace), AT(top_pace));
    if (top_speed(&tuning, SPEED_FAST) > tuning.ball_radius)
        return CONFLICT("ball_speed x top_pace moves the ball more than its "
                        "ball_radius in a millisecond, so it could slip past a paddle's corner",
                        AT(ball_speed), AT(top_pace), AT(ball_radius));
    return NO_CONFLICT;
}

static void explain_speed(const PongTuning *tuning, Speed speed, Findings *findings) {
    Fixed first = speed_across(tuning, speed, 0);
    Fixed top = top_speed(tuning, speed);
    findings_add(findings, "The %s ball crosses in %lld ms, falling to %lld ms at %lld units/s",
                 PONG_SPEEDS[speed].name, (long long)(ball_crossing(tuning) / first),
                 (long long)(ball_crossing(tuning) / top), (long long)(top * THOUSAND / UNIT));
}

/* How far something moves at `speed` while the normal ball crosses. */
static long long reach(const PongTuning *tuning, Fixed speed) {
    return ball_crossing(tuning) / tuning->ball_speed * speed / UNIT;
}

bool pong_explain(const Tuning *values, Findings *findings, Message *why) {
    (void)why;
    PongTuning tuning = TUNING_AS(PongTuning, values);
    for (Speed speed = 0; speed < SPEED_COUNT; speed++)
        explain_speed(&tuning, speed, findings);
    findings_add(findings, "A return off the tip climbs %lld units on its way across",
                 reach(&tuning, tuning.tip_climb));
    findings_add(findings, "The player's paddle moves %lld units while the normal ball crosses",
                 reach(&tuning, tuning.paddle_speed));
    for (Level level = 0; level < LEVEL_COUNT && !tuning.two_players; level++)
        findings_add(findings, "The %s paddle moves %lld units while the normal ball crosses",
                     PONG_LEVELS[level].name, reach(&tuning, pong_computer_speed(&tuning, level)));
    return true;
}
