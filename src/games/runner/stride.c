#include "stride.h"

void stride_try(Stride *stride, int64_t ticks) {
    const Dino *from = stride->from;
    Fixed ground_y = from->pose == POSE_JUMP ? 0 : from->box.y;
    stride->dino = *from;
    stride->ticks = ticks;
    stride->events =
        dino_advance(&stride->dino, stride->tuning, stride->command, ground_y, &stride->ticks);
}

/* Where its box is lowest, and how much higher it may get. Under one pull, flight curves down. */
static Box lowest_box(const Stride *stride, Fixed *up) {
    const Dino *from = stride->from;
    Box box = stride->dino.box;
    Fixed highest = max_of(box.y, from->box.y + max_of(from->vy, 0) * stride->ticks);
    box.y = min_of(box.y, from->box.y);
    *up = highest - box.y;
    return box;
}

/* Over the width that a moving obstacle may cover by its own motion, which is only ever leftward.
 */
static Box reach_of(const Stride *stride, const Obstacle *obstacle) {
    Obstacle moved = *obstacle;
    obstacle_move(&moved, stride->tuning, stride->pace->ms, stride->pace->ms + stride->ticks);
    return box_swept(moved.box, obstacle->box.x - moved.box.x, 0);
}

static bool carries_throughout(const Stride *stride, Box floor) {
    Box first = dino_feet(stride->from, stride->tuning), last = first;
    last.x += stride->distance;
    return stride->from->pose != POSE_JUMP && first.y == floor.y + floor.h &&
           is_level_with(first, floor) && is_level_with(last, floor);
}

bool stride_is_quiet(Stride *stride, int64_t ticks) {
    stride_try(stride, ticks);
    if (stride->events) return false;
    Fixed up = 0, distance = stride->distance = pace_distance(stride->pace, stride->ticks);
    Box lowest = lowest_box(stride, &up), swept = stride->swept = box_swept(lowest, distance, up);
    bool is_carried = stride->from->pose == POSE_JUMP || lowest.y == 0;

    for (const Obstacle *each = stride->obstacles; each < stride->obstacles + stride->count;
         each++) {
        bool moves = obstacle_rolls(each) || each->struck_ms > stride->pace->ms;
        if (!is_level_with(swept, moves ? reach_of(stride, each) : each->box)) continue;
        if (moves) return false;
        Fixed top = each->box.y + each->box.h;
        Nature nature = obstacle_nature(each);
        if (lowest.y > top || (nature == NATURE_DECK && lowest.y + up + SCRAMBLE < top)) continue;
        if (nature == NATURE_BLOCK || nature == NATURE_DECK) {
            if (!carries_throughout(stride, each->box)) return false;
            is_carried = true;
        } else if (nature == NATURE_HOLE || nature == NATURE_THROWS ||
                   shapes_may_meet(dino_shape(stride->dino.pose), lowest, distance, up,
                                   obstacle_shape(each->kind), each->box)) {
            return false;
        }
    }
    return is_carried;
}
