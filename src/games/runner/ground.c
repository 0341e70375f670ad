#include "ground.h"

#include "bisect.h"

void ground_scroll(Ground *ground, const RunnerTuning *tuning, Fixed distance) {
    ground->distance += distance;
    ground->offset += distance;
    if (ground->offset >= tuning->ground_length) ground->offset %= tuning->ground_length;
}

Pace pace_new(const RunnerTuning *tuning) {
    Fixed start = tuning->start_speed;
    Fixed gain = start * tuning->pace_gain / THOUSAND / THOUSAND;
    Fixed top = gain > 0 ? start * tuning->top_pace / THOUSAND : start;
    Pace pace = {.speed = start, .gain = gain, .top = top};
    return pace_after(pace, tuning->first_land * tuning->land_time);
}

int64_t pace_ticks_to_top(const Pace *pace) {
    return pace->speed < pace->top ? (pace->top - pace->speed) / pace->gain : 0;
}

Fixed pace_distance(const Pace *pace, int64_t ticks) {
    bool reaches_top = pace->speed + pace->gain * ticks > pace->top;
    int64_t rising = reaches_top ? pace_ticks_to_top(pace) : ticks;
    return pace->speed * rising + pace->gain * (rising * (rising + 1) / 2) +
           pace->top * (ticks - rising);
}

typedef struct Trip {
    const Pace *pace;
    Fixed distance;
} Trip;

static bool gets_there(void *context, int64_t ticks) {
    const Trip *trip = context;
    return pace_distance(trip->pace, ticks) >= trip->distance;
}

int64_t pace_ticks(const Pace *pace, Fixed distance) {
    if (distance <= 0) return 0;
    /* The answer lies between the times that the present speed and the final one would take. */
    int64_t enough = (distance - 1) / pace->speed + 1;
    if (pace->speed == pace->top) return enough;
    int64_t too_few = (distance - 1) / pace_after(*pace, enough).speed;
    return bisect(gets_there, &(Trip){pace, distance}, enough, too_few, 1);
}
