/* The dragon's fireballs and the boss's bolts. Both leave in fans and fly straight. */
#include "dragon.h"

#include <stdlib.h>

/* Adds `count` shots around `middle`, whose velocities differ by `apart`; or none, if they would
 * not all fit. */
static bool add_fan(Shots *shots, Shot middle, int64_t count, Point apart) {
    if (shots->count + count > SHOT_MAX) return false;
    for (int64_t side = 1 - count; side < count; side += 2) {
        Shot *shot = &shots->items[shots->count++];
        *shot = middle;
        shot->vx += apart.x * side / 2;
        shot->vy += apart.y * side / 2;
    }
    return true;
}

void dragon_remove_shot(Shots *shots, int index) {
    shots->items[index] = shots->items[--shots->count];
}

void dragon_move_shots(Shots *shots) {
    for (int i = shots->count - 1; i >= 0; i--) {
        Shot *shot = &shots->items[i];
        shot->box.x += shot->vx;
        shot->box.y += shot->vy;
        if (shot->left_ms-- == 0 || !box_overlaps(shot->box, FIELD)) dragon_remove_shot(shots, i);
    }
}

Events dragon_breathe(Dragon *dragon, Command command) {
    const DragonTuning *t = &dragon->tuning;
    if (has_action(command.pressed, ACTION_FIRE)) dragon->cast_wanted = true;
    bool wanted = dragon->cast_wanted || (t->hold_to_fire && has_action(command.held, ACTION_FIRE));
    if (!wanted || dragon->ms - dragon->cast_ms < t->reload_ms) return 0;

    Box body = dragon->flight.box;
    Point mouth = {body.x + body.w, centre_of(body).y};
    Shot fireball = {square_around(mouth, t->fireball_size), t->fireball_speed, 0,
                     t->fireball_range / t->fireball_speed};
    if (!add_fan(&dragon->fireballs, fireball, dragon->power, (Point){0, t->fireball_spread}))
        return 0;
    dragon->cast_ms = dragon->ms;
    dragon->cast_wanted = false;
    return EVENT_BIT(EVENT_CAST);
}

/* A velocity from one point toward another, or leftward if they are the same. The longer side
 * plus 3/8 of the shorter is within 7% of the distance, and needs no square root. */
static Point aim(Point from, Point to, Fixed speed) {
    int64_t dx = (to.x - from.x) / UNIT;
    int64_t dy = (to.y - from.y) / UNIT;
    int64_t distance = max_of(llabs(dx), llabs(dy)) + min_of(llabs(dx), llabs(dy)) * 3 / 8;
    if (distance == 0) return (Point){-speed, 0};
    return (Point){speed * dx / distance, speed * dy / distance};
}

Events dragon_spit_volley(Dragon *dragon, const Enemy *boss) {
    const DragonTuning *t = &dragon->tuning;
    int64_t pace = dragon_pace(dragon);
    int64_t next_ms = dragon->ms + t->volley_ms * THOUSAND / pace;
    bool entering = boss->box.x + boss->box.w > FIELD_W;
    if (entering) dragon->volley_due_ms = next_ms;
    if (dragon->ms < dragon->volley_due_ms) return 0;

    Point mouth = centre_of(boss->box);
    Point way = aim(mouth, centre_of(dragon->flight.box), t->bolt_speed * pace / THOUSAND);
    Point apart = {-way.y * t->bolt_spread / THOUSAND, way.x * t->bolt_spread / THOUSAND};
    Shot bolt = {square_around(mouth, t->bolt_size), way.x, way.y, .left_ms = INT64_MAX};
    int64_t count = t->volley_size + (dragon_boss_rages(dragon, boss) ? t->rage_bolts : 0);
    if (!add_fan(&dragon->bolts, bolt, count, apart)) return 0;
    dragon->volley_due_ms = next_ms;
    return EVENT_BIT(EVENT_VOLLEY);
}
