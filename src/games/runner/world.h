/* All that moves past the dino, which stays at one x. It follows from the tuning and the seed
 * alone: nothing that the player does reaches it. */
#pragma once

#include "course.h"

typedef struct World {
    Pace pace;
    Ground ground;
    Course course;
} World;

/* By one tick, or by up to course_quiet_ticks(). `distance` is the pace's in those. */
static inline Events world_advance(World *world, const RunnerTuning *tuning, int64_t ticks,
                                   Fixed distance) {
    world->pace = pace_after(world->pace, ticks);
    ground_scroll(&world->ground, tuning, distance);
    return course_advance(&world->course, tuning, &world->pace, ticks, distance);
}
