/* Many ticks of the dino at once. In most ticks nothing happens: it runs on, or flies under one
 * pull, and touches nothing. A stride begins as long as is wished for, and whoever has a rule that
 * might act in it cuts it short of that tick. The ticks that are left are then taken together.
 *
 * A cut may come too soon, which only costs time. It must never come too late. */
#pragma once

#include "ground.h"
#include "terrain.h"

typedef struct Stride {
    int64_t ticks; /* that are still sure to be quiet */
    const Dino *dino;
    const RunnerTuning *tuning;
    const Command *command;
    const Pace *pace;
    Fixed slowest, fastest; /* the ground's speed in it */
    Leg leg;                /* the height of the dino's feet in it */
    Dino ahead;             /* the dino after `ahead_ticks`, in the pose of the whole stride */
    int64_t ahead_ticks;
} Stride;

/* It ends before the dino jumps, comes down to level ground, or gets under another pull. */
void stride_begin(Stride *stride, const Dino *dino, const RunnerTuning *tuning,
                  const Command *command, const Pace *pace, int64_t ticks);

static inline void stride_cut_to(Stride *stride, int64_t ticks) {
    stride->ticks = clamp(ticks, 0, stride->ticks);
}

static inline bool stride_is_in_air(const Stride *stride) {
    return stride->ahead.pose == POSE_JUMP;
}

/* Cuts it before the dino's picture overlaps a box that moves with the ground. */
void stride_avoid_box(Stride *stride, Box box);

/* Cuts it before the solid parts of the dino come within `margin` of an obstacle's. */
void stride_avoid_touch(Stride *stride, const Obstacle *obstacle, Fixed margin);

/* Cuts it before anything that terrain_step() or terrain_hit() would act on. */
void stride_avoid_terrain(Stride *stride, const Obstacle *obstacles, int count);

/* Moves the dino, by the code that moves it in a tick. The world is the caller's to move. */
void stride_take(Stride *stride, Dino *dino);
