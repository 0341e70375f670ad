#include "between_ticks.h"

#include "course_draw.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static Fixed way_in(double ms, Fixed per_tick) {
    return llround(ms * (double)per_tick);
}

static void move_obstacle(Obstacle *obstacle, const Runner *runner, double ms) {
    int64_t now_ms = runner->world.pace.ms;
    Obstacle next = *obstacle;
    obstacle_move(&next, &runner->tuning, now_ms, now_ms + 1);
    obstacle->box.x += way_in(ms, next.box.x - obstacle->box.x);
    obstacle->box.y = max_of(obstacle->box.y + way_in(ms, next.box.y - obstacle->box.y), 0);
}

static void move_world(Runner *seen, double ms) {
    Ground *ground = &seen->world.ground;
    Course *course = &seen->world.course;
    Fixed length = seen->tuning.ground_length;
    Fixed distance = max_of(way_in(ms, seen->world.pace.speed), -ground->distance);
    ground->distance += distance;
    ground->offset = ((ground->offset + distance) % length + length) % length;
    for (Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++) {
        each->box.x -= distance;
        if (obstacle_moves(each)) move_obstacle(each, seen, ms);
    }
    for (Pickup *each = course->pickups; each < course->pickups + course->pickup_count; each++)
        each->box.x -= distance;
}

/* It stops at what it is about to land on. */
static void move_dino(Runner *seen, double ms) {
    Box *box = &seen->dino.box;
    if (seen->dino.pose != POSE_JUMP || box->y < 0) return;
    const Obstacle *below = terrain_ground_below(&seen->world.course, box->x + box->w / 2, box->y);
    Fixed floor_y = below ? clamp(below->box.y + below->box.h, 0, box->y) : 0;
    box->y = max_of(box->y + way_in(ms, seen->dino.vy), floor_y);
}

const Runner *runner_between_ticks(const Runner *runner, double ahead_ms, Runner *seen) {
    if (ahead_ms == 0 || !runner_moves(runner)) return runner;
    memcpy(seen, runner, offsetof(Runner, checkpoints)); /* which are large, and never drawn */
    move_world(seen, ahead_ms);
    move_dino(seen, fmax(ahead_ms, 0));
    return seen;
}
