/* What the dino may take. The course never needs any of it. */
#pragma once

#include "ground.h"

typedef enum PickupKind {
    PICKUP_EGG,
    PICKUP_SHIELD,  /* takes one hit */
    PICKUP_FEATHER, /* holding jump glides */
    PICKUP_MAGNET,  /* draws eggs in */
    PICKUP_KIND_COUNT
} PickupKind;

typedef struct Pickup {
    Box box; /* of its picture, all of which counts */
    PickupKind kind;
    uint8_t index, line_length; /* its place in a line of eggs */
    int32_t taken_ms;           /* the pace's time when it was taken, or 0 */
} Pickup;

/* A pickup stays in play until here, beyond the left edge, for the effect of taking it. */
static inline Fixed pickup_last_x(const Pace *pace) {
    const int64_t stays_ms = 600;
    return -pace->speed * stays_ms;
}
