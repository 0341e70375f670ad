#include "terrain.h"

Box dino_feet(const Dino *dino, const RunnerTuning *tuning) {
    Fixed width = tuning->dino_width;
    return (Box){dino->box.x + width / 4, dino->box.y, width / 2, 0};
}

/* Inline, since a tick would spend longer copying the box than using it. */
static inline Fixed height_under(const Obstacle *obstacles, int count, Box span) {
    Fixed raised = NO_GROUND, ground = span.y >= 0 ? 0 : NO_GROUND;
    for (int i = 0; i < count; i++) {
        Box box = obstacles[i].box;
        if (!is_level_with(box, span)) continue;
        Nature nature = obstacle_nature(&obstacles[i]);
        if (nature == NATURE_HOLE && box.x <= span.x && span.x + span.w <= box.x + box.w)
            ground = NO_GROUND;
        if ((nature == NATURE_BLOCK || nature == NATURE_DECK) && box.y + box.h <= span.y)
            raised = max_of(raised, box.y + box.h);
    }
    return max_of(raised, ground);
}

Fixed terrain_height(const Obstacle *obstacles, int count, Box span) {
    return height_under(obstacles, count, span);
}

static bool is_on_a_spring(Box feet, const Obstacle *obstacles, int count) {
    for (int i = 0; i < count; i++) {
        Box box = obstacles[i].box;
        if (obstacle_nature(&obstacles[i]) == NATURE_THROWS && is_level_with(box, feet) &&
            feet.y >= box.y && feet.y < box.y + box.h)
            return true;
    }
    return false;
}

Events terrain_step(Dino *dino, const RunnerTuning *tuning, const Command *command,
                    const Obstacle *obstacles, int count) {
    Box feet = dino_feet(dino, tuning);
    if (dino->vy <= 0 && is_on_a_spring(feet, obstacles, count)) {
        dino_throw(dino, tuning);
        return EVENT_BIT(RUNNER_SPRUNG);
    }
    if (dino->vy <= 0) feet.y += SCRAMBLE;
    return dino_tick(dino, tuning, command, height_under(obstacles, count, feet));
}

bool terrain_is_fatal(const Obstacle *obstacle, const Dino *dino, const RunnerTuning *tuning) {
    Box box = obstacle->box, feet = dino_feet(dino, tuning);
    switch (obstacle_nature(obstacle)) {
    case NATURE_DECK:
    case NATURE_THROWS: return false;
    case NATURE_HOLE: /* at its bottom, or at its far wall */
        return feet.y < -SCRAMBLE && (feet.y < box.y || feet.x + feet.w > box.x + box.w);
    case NATURE_BLOCK: /* only its front: the tail may brush the back in a fast drop */
        if (feet.y >= box.h - SCRAMBLE || feet.x >= box.x + box.w) return false;
        break;
    default: break;
    }
    return shapes_overlap(dino_shape(dino->pose), dino->box, obstacle_shape(obstacle->kind), box);
}

void terrain_spare(Dino *dino, const RunnerTuning *tuning, const Obstacle *hit) {
    Nature nature = obstacle_nature(hit);
    if (nature != NATURE_BLOCK && nature != NATURE_HOLE) return;
    dino->box.y = hit->box.y + hit->box.h;
    dino_throw(dino, tuning);
    /* The feet have not reached a wall yet, so a small hop carries them over. */
    if (nature == NATURE_BLOCK) dino->vy /= 2;
}
