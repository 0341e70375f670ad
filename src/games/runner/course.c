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

Events course_advance(Course *course, const RunnerTuning *tuning, const Pace *pace, int64_t ticks,
                      Fixed distance) {
    if (is_journey(tuning)) return itinerary_advance(course, tuning, pace, ticks, distance);
    Obstacle *obstacles = course->obstacles;
    for (int i = course->count - 1; i >= 0; i--)
        obstacles[i].box.x -= distance;
    while (first_has_left(course)) {
        course->release_ms = max_of(course->release_ms, obstacles[0].advice.release_ms);
        memmove(obstacles, obstacles + 1, (size_t)--course->count * sizeof *obstacles);
    }
    if (pace->ms >= course->due_ms) cactus_spawn(course, tuning, pace);
    return 0;
}

int64_t course_quiet_ticks(const Course *course, const RunnerTuning *tuning, const Pace *pace) {
    int64_t next_ms = is_journey(tuning) ? itinerary_next_ms(course, pace->ms) : course->due_ms;
    return next_ms - pace->ms - 1;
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

int64_t course_ticks_before_calm(const Course *course, const RunnerTuning *tuning,
                                 const Pace *pace) {
    const Obstacle *next = course_next_group(course, tuning);
    if (!next || pace->ms <= next->advice.start_ms) return 0;
    Box group = obstacle_group_box(next);
    return obstacle_ticks_short_of(next, tuning, pace, group.x + group.w - tuning->dino_x);
}

int64_t course_ticks_before_empty(const Course *course, const RunnerTuning *tuning,
                                  const Pace *pace) {
    int64_t ticks = 0;
    if (course->pickup_count > 0) {
        Fixed x = course->pickups[course->pickup_count - 1].box.x;
        ticks = pace_ticks_short_of(pace, x - pickup_last_x(pace));
    }
    if (course->count == 0) return ticks;
    const Obstacle *last = &course->obstacles[course->count - 1];
    return max_of(ticks, obstacle_ticks_short_of(last, tuning, pace, last->box.x + last->box.w));
}
