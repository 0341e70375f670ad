/* The solid parts of the runner's pictures. Every part lies inside the opaque pixels of each frame
 * and variant that uses it, so nobody dies in clear air. Stored replays depend on these numbers:
 * new art must be drawn around them. */
#pragma once

#include "dino/collision.h"

extern const Shape DINO_RUN_SHAPE, DINO_JUMP_SHAPE, DINO_DUCK_SHAPE;
extern const Shape SMALL_CACTUS_SHAPE, LARGE_CACTUS_SHAPE, BIRD_SHAPE;
