#include "dino.h"

#include "jump.h"
#include "shapes.h"

Box dino_box(const RunnerTuning *tuning, Pose pose) {
    if (pose == POSE_DUCK) return (Box){tuning->dino_x, 0, tuning->duck_width, tuning->duck_height};
    return (Box){tuning->dino_x, 0, tuning->dino_width, tuning->dino_height};
}

const Shape *dino_shape(Pose pose) {
    if (pose == POSE_DUCK) return &DINO_DUCK_SHAPE;
    return pose == POSE_JUMP ? &DINO_JUMP_SHAPE : &DINO_RUN_SHAPE;
}

Dino dino_new(const RunnerTuning *tuning) {
    return (Dino){.box = dino_box(tuning, POSE_RUN), .pose = POSE_RUN};
}

static void stand(Dino *dino, const RunnerTuning *tuning, Pose pose) {
    *dino = (Dino){.box = dino_box(tuning, pose), .pose = pose, .buffer_ms = dino->buffer_ms};
}

static void take_off(Dino *dino, const RunnerTuning *tuning) {
    *dino = (Dino){.box = dino_box(tuning, POSE_JUMP), .vy = tuning->jump_speed, .pose = POSE_JUMP};
}

static void fly(Dino *dino, const RunnerTuning *tuning) {
    Flight flight = {dino->box.y, dino->vy};
    Fixed gravity = tuning->gravity;
    if (dino->dropping) {
        flight.vy = min_of(flight.vy, -tuning->drop_speed);
        gravity = gravity * tuning->drop_gravity / THOUSAND;
    } else if (dino->released && flight.vy > 0) {
        gravity = jump_release_gravity(tuning);
    }
    flight = flight_after(flight, gravity, 1);
    dino->box.y = flight.y;
    dino->vy = flight.vy;
}

Events dino_step(Dino *dino, const RunnerTuning *tuning, Command command) {
    Events events = 0;
    bool ducks = tuning->can_duck && has_action(command.held, ACTION_DUCK);
    if (has_action(command.pressed, ACTION_JUMP))
        dino->buffer_ms = tuning->jump_buffer + 1;
    else if (dino->buffer_ms > 0)
        dino->buffer_ms--;

    if (dino->pose == POSE_JUMP) {
        /* Only a fresh press drops, so that a jump out of a duck is a whole jump. */
        dino->dropping = ducks && (dino->dropping || has_action(command.pressed, ACTION_DUCK));
    } else if (dino->buffer_ms > 0) {
        take_off(dino, tuning);
        events |= EVENT_BIT(RUNNER_JUMPED);
    }

    if (dino->pose == POSE_JUMP) {
        dino->released |= !has_action(command.held, ACTION_JUMP);
        fly(dino, tuning);
        if (dino->box.y > 0) return events;
        events |= EVENT_BIT(RUNNER_LANDED);
    }
    Pose pose = ducks ? POSE_DUCK : POSE_RUN;
    if (pose != dino->pose) stand(dino, tuning, pose);
    return events;
}

void dino_crash(Dino *dino) {
    dino->crashed_as = dino->pose;
    dino->pose = POSE_CRASH;
}
