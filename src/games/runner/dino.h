/* All of the dino's physics: it runs, jumps, glides, ducks and drops. It knows no obstacles. */
#pragma once

#include "runner_tuning.h"

typedef enum Pose { POSE_RUN, POSE_JUMP, POSE_DUCK, POSE_CRASH } Pose;

typedef struct Dino {
    Box box; /* of its picture */
    Fixed vy;
    Fixed take_off_y; /* where this jump began; only drawing reads it */
    Pose pose;
    Pose crashed_as;   /* with POSE_CRASH, the pose that was hit */
    bool released;     /* jump has been let go since take-off */
    bool dropping;     /* duck was pressed in this jump, and is still held */
    bool holding;      /* in the air with jump down, whether or not it has been let go before */
    uint8_t air_jumps; /* made since it left the ground */
    bool sprung;       /* it was thrown, so letting go of jump does not shorten this rise */
    uint8_t coyote_ms; /* it has run off an edge, and may still jump for so many ticks */
    int64_t buffer_ms; /* for how many more ticks the last press may start a jump */
} Dino;

Dino dino_new(const RunnerTuning *tuning);

/* A part of a flight under one steady pull. */
typedef struct Leg {
    int64_t start_ms;
    Fixed y, first_step, gravity; /* each tick rises by `gravity` less than the one before */
} Leg;

/* `ms` after its start. Gravity is multiplied first, since a glide has none and can be too long to
 * square. */
static inline Fixed leg_height(const Leg *leg, int64_t ms) {
    return leg->y + leg->first_step * ms - (leg->gravity * ms * (ms - 1) >> 1);
}

/* The nearest time to below_ms at which it is at `height` or above. There must be one, later if
 * `direction` is 1 and earlier if it is -1. */
int64_t leg_reaches(const Leg *leg, Fixed height, int64_t below_ms, int direction);

/* One tick. `ground_y` is the height of the ground under its feet. If that falls away, so does the
 * dino. */
Events dino_tick(Dino *dino, const RunnerTuning *tuning, const Command *command, Fixed ground_y);

/* The same for `ticks`, of which only the first has the presses. It stops sooner after a jump, and
 * where the pull changes, but not at a landing. Gives the ticks taken, and the leg of its feet. */
Events dino_advance(Dino *dino, const RunnerTuning *tuning, const Command *command, Fixed ground_y,
                    int64_t *ticks, Leg *leg);

/* Throws it up from where it is, as a spring does. */
void dino_throw(Dino *dino, const RunnerTuning *tuning);

/* Its picture on the ground, and the solid parts of that picture. */
Box dino_box(const RunnerTuning *tuning, Pose pose);
const Shape *dino_shape(Pose pose);

/* The pose whose shape counts: after a crash, the one that was hit. */
static inline Pose dino_solid_pose(const Dino *dino) {
    return dino->pose == POSE_CRASH ? dino->crashed_as : dino->pose;
}

static inline int dino_air_jumps_left(const Dino *dino, const RunnerTuning *tuning) {
    return (int)tuning->air_jumps - dino->air_jumps;
}

/* Whether holding jump is what keeps it from falling faster. */
bool dino_is_gliding(const Dino *dino, const RunnerTuning *tuning);

/* The highest that its feet can get above level ground, with every air jump. */
Fixed dino_reach(const RunnerTuning *tuning);

/* For how many more whole ticks a dino in the air rises, if the keys stay as they are. */
int64_t dino_rise_ms(const Dino *dino, const RunnerTuning *tuning);

enum { JUMP_MAX_LEGS = 16 };

/* A whole jump on level ground, foreseen for the spawner, the bot and the guides by flying a dino
 * with the code that flies the real one. It may have any shape that rises and then falls. */
typedef struct Jump {
    const RunnerTuning *tuning;
    int64_t hold_ms, apex_ms, air_ms;
    Fixed apex;
    int leg_count;
    Leg legs[JUMP_MAX_LEGS];
    int64_t legs_end_ms; /* a later height is flown again each time that it is asked for */
} Jump;

/* The shortest hold that gives the highest jump. It is 1 if every jump has the same height. */
int64_t jump_full_hold_ms(const RunnerTuning *tuning);

/* Whether holding on past the top makes a jump last longer. */
bool jump_can_float(const RunnerTuning *tuning);

#define HOLD_THROUGHOUT INT64_MAX

void jump_predict(Jump *jump, const RunnerTuning *tuning, int64_t hold_ms);

/* The height `ms` after take-off. It is not positive from air_ms on. The second is quicker. */
Fixed jump_height_by_flying(const Jump *jump, int64_t ms);

static inline Fixed jump_height(const Jump *jump, int64_t ms) {
    if (ms <= 0) return 0;
    if (ms > jump->legs_end_ms) return jump_height_by_flying(jump, ms);
    const Leg *leg = &jump->legs[jump->leg_count - 1];
    while (leg->start_ms > ms)
        leg--;
    return leg_height(leg, ms - leg->start_ms);
}

/* The tick farthest from the apex, toward the tick `below`, that is at `height` or above. The
 * height is positive and at most the apex; `below` is 0 for the way up, air_ms for the way down. */
int64_t jump_crossing(const Jump *jump, Fixed height, int64_t below);
