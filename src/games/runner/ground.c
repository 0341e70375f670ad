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
    /* The answer lies between the times that the present speed and that at half time would take,
     * and as a rule just above the second. */
    int64_t enough = (distance - 1) / pace->speed + 1;
    if (pace->speed == pace->top) return enough;
    int64_t too_few = (distance - 1) / pace_after(*pace, enough / 2 + 1).speed;
    for (int64_t ticks = too_few + 1; ticks <= too_few + 2; ticks++)
        if (pace_distance(pace, ticks) >= distance) return ticks;
    return bisect(gets_there, &(Trip){pace, distance}, enough, too_few, 1);
}
