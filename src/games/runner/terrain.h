/* The dino among a list of obstacles: what carries it, what throws it, and what it must not touch.
 * The run, the spawner's proofs and the bot all play by these functions. */
#pragma once

#include "dino.h"
#include "obstacle.h"

/* The height of the ground in a pit. */
#define NO_GROUND (-1000 * UNIT)

/* A dino that comes down this little short of an edge still gets onto it. */
#define SCRAMBLE UNIT

/* No ledge or bridge is higher. */
#define HIGHEST_FLOOR (42 * ART_PIXEL)

/* The part of the dino's width that it stands on, in any pose. It has no height. */
Box dino_feet(const Dino *dino, const RunnerTuning *tuning);

/* The highest ground that is under any of `span`'s width and no higher than its y, or NO_GROUND. */
Fixed terrain_height(const Obstacle *obstacles, int count, Box span);

/* One tick of the dino, after the obstacles have moved. */
Events terrain_step(Dino *dino, const RunnerTuning *tuning, const Command *command,
                    const Obstacle *obstacles, int count);

/* Whether an obstacle that is level with the dino ends the run. */
bool terrain_is_fatal(const Obstacle *obstacle, const Dino *dino, const RunnerTuning *tuning);

static inline bool is_level_with(Box a, Box b) {
    return b.x < a.x + a.w && a.x < b.x + b.w;
}

/* The obstacle that ends the run now, or NULL. */
static inline const Obstacle *terrain_hit(const Dino *dino, const RunnerTuning *tuning,
                                          const Obstacle *obstacles, int count) {
    for (const Obstacle *each = obstacles; count > 0; count--, each++)
        if (is_level_with(dino->box, each->box) && dino->box.y < each->box.y + each->box.h &&
            terrain_is_fatal(each, dino, tuning))
            return each;
    return NULL;
}

/* For a dino that survives a hit: it is thrown up from the top of a wall, or out of a pit. */
void terrain_spare(Dino *dino, const RunnerTuning *tuning, const Obstacle *hit);
