/* The dino runs, jumps, ducks and drops. It knows nothing of obstacles. */
#pragma once

#include "runner_tuning.h"

typedef enum Pose { POSE_RUN, POSE_JUMP, POSE_DUCK, POSE_CRASH } Pose;

typedef struct Dino {
    Box box; /* of its picture */
    Fixed vy;
    Pose pose;
    Pose crashed_as;   /* with POSE_CRASH, the pose that was hit */
    bool released;     /* jump has been let go since take-off */
    bool dropping;     /* duck was pressed in this jump, and is still held */
    int64_t buffer_ms; /* for how many more ticks the last press may start a jump */
} Dino;

Dino dino_new(const RunnerTuning *tuning);
Events dino_step(Dino *dino, const RunnerTuning *tuning, Command command);
void dino_crash(Dino *dino);

/* Its picture on the ground, and the solid parts of that picture. */
Box dino_box(const RunnerTuning *tuning, Pose pose);
const Shape *dino_shape(Pose pose);

/* The pose whose shape counts: after a crash, the one that was hit. */
static inline Pose dino_solid_pose(const Dino *dino) {
    return dino->pose == POSE_CRASH ? dino->crashed_as : dino->pose;
}
