#include "course.h"

#include "set_pieces/itinerary.h"

#include <string.h>

enum { STREAM_KINDS, STREAM_GAPS, STREAM_DECORATION };

Course course_new(const RunnerTuning *tuning, uint64_t seed) {
    int64_t start_ms = pace_new(tuning).ms;
    return (Course){.kinds = rng_new(seed, STREAM_KINDS),
                    .gaps = rng_new(seed, STREAM_GAPS),
                    .decoration = rng_new(seed, STREAM_DECORATION),
                    .due_ms = start_ms + tuning->clear_time,
                    .power_up_ms = start_ms};
}

static bool first_has_left(const Course *course) {
    return course->count > 0 && course->obstacles[0].box.x + course->obstacles[0].box.w <= 0;
}

Events course_advance(Course *course, const RunnerTuning *tuning, const Pace *pace,
                      Fixed distance) {
    if (is_journey(tuning)) return itinerary_step(course, tuning, pace);
    Obstacle *obstacles = course->obstacles;
    for (int i = course->count - 1; i >= 0; i--)
        obstacles[i].box.x -= distance;
    if (!first_has_left(course) && pace->ms < course->due_ms) return 0; /* as in most ticks */
    while (first_has_left(course)) {
        course->release_ms = max_of(course->release_ms, obstacles[0].advice.release_ms);
        memmove(obstacles, obstacles + 1, (size_t)--course->count * sizeof *obstacles);
    }
    if (pace->ms >= course->due_ms) cactus_spawn(course, tuning, pace);
    return 0;
}

const Obstacle *course_next_group(const Course *course, const RunnerTuning *tuning) {
    for (int i = 0; i < course->count; i++) {
        Box group = obstacle_group_box(&course->obstacles[i]);
        if (group.x + group.w > tuning->dino_x) return &course->obstacles[i];
    }
    return NULL;
}

bool course_is_calm(const Course *course, const RunnerTuning *tuning, const Pace *pace) {
    const Obstacle *next = course_next_group(course, tuning);
    return !next || pace->ms <= next->advice.start_ms;
}
