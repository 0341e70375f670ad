#include "stride.h"

enum {
    LONGEST_STRIDE = 1000, /* in a longer one the ground's speed is too loosely known */
    LONGEST_BESIDE_A_ROLLER = 32
};

/* Lower than any fall gets, and yet a height may be measured from it. */
#define BOTTOMLESS (INT64_MIN / 2)

void stride_begin(Stride *stride, const Dino *dino, const RunnerTuning *tuning,
                  const Command *command, const Pace *pace, int64_t ticks) {
    stride->dino = dino;
    stride->tuning = tuning;
    stride->command = command;
    stride->pace = pace;
    stride->ahead = *dino;
    ticks = min_of(ticks, LONGEST_STRIDE);
    bool in_air = dino->pose == POSE_JUMP;
    Events events = dino_advance(&stride->ahead, tuning, command, in_air ? BOTTOMLESS : dino->box.y,
                                 &ticks, &stride->leg);
    stride->ticks = stride->ahead_ticks = ticks;
    stride->slowest = pace->speed;
    stride->fastest = pace_after(*pace, ticks).speed;
    if (events || (in_air && dino->box.y <= 0))
        stride->ticks = 0;
    else if (in_air && stride->ahead.box.y <= 0)
        stride->ticks = leg_reaches(&stride->leg, 1, ticks, -1);
}

void stride_take(Stride *stride, Dino *dino) {
    if (stride->ticks == stride->ahead_ticks)
        *dino = stride->ahead;
    else
        dino_advance(dino, stride->tuning, stride->command,
                     stride_is_in_air(stride) ? BOTTOMLESS : dino->box.y, &stride->ticks,
                     &stride->leg);
}

/* ---- Boxes ---- */

/* The dino's picture, with a y that counts from its feet. */
static Box picture(const Stride *stride) {
    Box box = stride->ahead.box;
    box.y = 0;
    return box;
}

/* For how many of its ticks a box of the dino, whose y counts from its feet, is clear of another.
 * A flight curves down, so it is above whatever both its ends are, and below its tangents. */
static inline int64_t ticks_clear(const Stride *stride, Box ours, Box theirs) {
    int64_t first = max_of(theirs.x - ours.x - ours.w, 0) / stride->fastest + 1;
    int64_t last = min_of((theirs.x + theirs.w - ours.x) / stride->slowest, stride->ticks);
    if (first > last) return stride->ticks; /* they are never level with each other */

    const Leg *leg = &stride->leg;
    Fixed above = theirs.y + theirs.h - ours.y, below = theirs.y - ours.y - ours.h;
    Fixed y = leg_height(leg, first);
    if (y >= above)
        return leg_height(leg, last) >= above ? stride->ticks : leg_reaches(leg, above, last, -1);
    if (y > below) return first - 1;
    Fixed rise = leg_height(leg, first + 1) - y;
    return y + rise * (last - first) <= below ? stride->ticks : first + (below - y) / rise;
}

void stride_avoid_box(Stride *stride, Box box) {
    stride->ticks = ticks_clear(stride, picture(stride), box);
}

/* ---- Touching ---- */

/* The dino is taken to be larger by `across` on either side, and by `up` above and below. Most
 * strides never come here, and are quicker with this out of line. */
static __attribute__((noinline)) void avoid_parts(Stride *stride, const Obstacle *obstacle,
                                                  Fixed across, Fixed up) {
    Box place = picture(stride);
    if (ticks_clear(stride, box_grown(place, across, up), obstacle->box) == stride->ticks) return;
    const Shape *ours = dino_shape(stride->ahead.pose), *theirs = obstacle_shape(obstacle->kind);
    for (int i = 0; i < ours->part_count && stride->ticks > 0; i++) {
        Box part = box_grown(shape_part(ours, i, place), across, up);
        if (ticks_clear(stride, part, obstacle->box) == stride->ticks) continue;
        for (int k = 0; k < theirs->part_count; k++)
            stride->ticks = ticks_clear(stride, part, shape_part(theirs, k, obstacle->box));
    }
}

/* Its hops count as a larger dino. That is larger the longer the stride, so short ones are tried.
 */
static void avoid_roller(Stride *stride, const Obstacle *roller, Fixed margin) {
    Fixed climb = obstacle_top_climb(roller, stride->tuning);
    Stride beside = *stride;
    beside.fastest += stride->tuning->roll_speed;
    if (stride->pace->ms >= roller->warned_ms) beside.slowest += stride->tuning->roll_speed;
    int64_t tried = min_of(stride->ticks, LONGEST_BESIDE_A_ROLLER);
    do {
        beside.ticks = tried;
        avoid_parts(&beside, roller, margin, margin + climb * tried);
        tried /= 4;
    } while (beside.ticks < tried);
    stride->ticks = beside.ticks;
}

void stride_avoid_touch(Stride *stride, const Obstacle *obstacle, Fixed margin) {
    Box ours = stride->ahead.box, theirs = obstacle->box;
    if (theirs.x + theirs.w + margin <= ours.x) return;
    if (obstacle_is_at_rest(obstacle, stride->pace->ms)) {
        avoid_parts(stride, obstacle, margin, margin);
        return;
    }
    int64_t apart = obstacle_ticks_short_of(obstacle, stride->tuning, stride->pace,
                                            theirs.x - ours.x - ours.w - margin);
    if (apart == 0 && obstacle_rolls(obstacle))
        avoid_roller(stride, obstacle, margin);
    else
        stride_cut_to(stride, apart);
}

/* ---- Terrain ---- */

/* As high as the feet may have been a tick before, and as they can scramble from there. */
static Box reach_of_feet(const Stride *stride) {
    const Leg *leg = &stride->leg;
    Fixed fall = leg_height(leg, stride->ticks - 1) - leg_height(leg, stride->ticks);
    Box feet = dino_feet(stride->dino, stride->tuning);
    return (Box){feet.x, 0, feet.w, max_of(fall, 0) + SCRAMBLE + 1};
}

/* Returns for how many ticks the obstacle is sure to carry the dino. */
static int64_t avoid_ground(Stride *stride, const Obstacle *obstacle) {
    Box box = obstacle->box, feet = reach_of_feet(stride);
    Fixed right = box.x + box.w, top = box.y + box.h, y = stride->dino->box.y;
    Nature nature = obstacle_nature(obstacle);
    if (right <= feet.x) return 0;
    if (nature == NATURE_HOLE) {
        if (!stride_is_in_air(stride) && y == 0 && feet.x + feet.w <= right)
            stride_cut_to(stride, pace_ticks_short_of(stride->pace, box.x - feet.x));
    } else if (nature == NATURE_THROWS) {
        stride->ticks = ticks_clear(stride, feet, box);
    } else if (!stride_is_in_air(stride) && y == top) {
        return is_level_with(feet, box) ? pace_ticks_short_of(stride->pace, right - feet.x) : 0;
    } else {
        stride->ticks = ticks_clear(stride, feet, (Box){box.x, top, box.w, 1});
        if (nature == NATURE_BLOCK) avoid_parts(stride, obstacle, 0, 0);
    }
    return 0;
}

void stride_avoid_terrain(Stride *stride, const Obstacle *obstacles, int count) {
    Box reach = stride->ahead.box;
    reach.w = max_of(reach.w, stride->tuning->dino_width) +
              (stride->fastest + obstacle_top_speed(stride->tuning)) * stride->ticks;
    int64_t carried = 0;
    for (const Obstacle *each = obstacles; each < obstacles + count; each++) {
        if (!is_level_with(reach, each->box)) continue;
        if (obstacle_is_ground(each))
            carried = max_of(carried, avoid_ground(stride, each));
        else
            stride_avoid_touch(stride, each, 0);
    }
    if (reach.y > 0 && !stride_is_in_air(stride)) stride_cut_to(stride, carried);
}
