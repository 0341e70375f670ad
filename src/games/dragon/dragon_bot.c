/* The built-in player. Every few ticks it picks a place from which to hit the most urgent enemy,
 * tries each way of holding the keys, and takes the one that gets nearest without being touched. */
#include "dragon.h"

#include <stdlib.h>

enum {
    THINK_MS = 40,
    LOOK_STEP_MS = 60,
    LOOK_STEPS = 8,
    TAP_MS = 600, /* between presses, where holding does not fire */
};

#define HOME_X (100 * UNIT)
#define CAUTION (14 * UNIT) /* kept clear around every hazard */

typedef struct Bot {
    int64_t think_ms;
    Actions held;
} Bot;

_Static_assert(sizeof(Bot) <= BOT_MEMORY_MAX, "the bot's memory must fit a run");

/* Where everything that hurts will be at each step of the look ahead. */
typedef struct Forecast {
    int count;
    Box hazards[LOOK_STEPS][ENEMY_MAX + SHOT_MAX];
} Forecast;

static Box with_caution(const Dragon *dragon, Box hazard) {
    Box core = dragon_core_of(hazard, dragon->tuning.enemy_core);
    return square_around(centre_of(core), core.w + 2 * CAUTION);
}

static void foresee(const Dragon *dragon, Forecast *forecast) {
    forecast->count = dragon->lives > 0 ? dragon->enemy_count + dragon->bolts.count : 0;
    for (int step = 0; step < LOOK_STEPS; step++) {
        int64_t ms = (step + 1) * LOOK_STEP_MS;
        Box *hazard = forecast->hazards[step];
        for (int i = 0; i < dragon->enemy_count; i++)
            *hazard++ = with_caution(dragon, dragon_enemy_ahead(dragon, &dragon->enemies[i], ms));
        for (int i = 0; i < dragon->bolts.count; i++) {
            Shot bolt = dragon->bolts.items[i];
            bolt.box.x += bolt.vx * ms;
            bolt.box.y += bolt.vy * ms;
            *hazard++ = with_caution(dragon, bolt.box);
        }
    }
}

/* 0 if holding these keys meets nothing, and higher the sooner it does. */
static int danger(const Dragon *dragon, const Forecast *forecast, Actions keys) {
    for (int step = 0; step < LOOK_STEPS; step++) {
        Box body = dragon_steered(dragon, dragon->flight.box, keys, (step + 1) * LOOK_STEP_MS);
        Box core = dragon_core_of(body, dragon->tuning.dragon_core);
        for (int i = 0; i < forecast->count; i++)
            if (box_overlaps(core, forecast->hazards[step][i])) return LOOK_STEPS - step;
    }
    return 0;
}

/* Where the enemy will be when this fireball gets as far. */
static Box meeting_place(const Dragon *dragon, const Enemy *enemy, Fixed fireball_x) {
    Fixed closing = dragon->tuning.fireball_speed;
    if (enemy->kind != ENEMY_BOSS) closing += dragon_breed(dragon, enemy->kind).speed;
    return dragon_enemy_ahead(dragon, enemy, max_of(enemy->box.x - fireball_x, 0) / closing);
}

/* Whether the fire that is already on its way will finish the enemy. */
static bool is_doomed(const Dragon *dragon, const Enemy *enemy) {
    if (enemy->kind != ENEMY_DEMON) return false;
    int coming = 0;
    for (int i = 0; i < dragon->fireballs.count; i++) {
        const Shot *fireball = &dragon->fireballs.items[i];
        Box path = fireball->box;
        path.w += fireball->vx * fireball->left_ms;
        coming += box_overlaps(path, enemy->box);
    }
    return coming >= enemy->health;
}

/* The leftmost enemy that can still be shot and still needs it, or NULL. */
static const Enemy *most_urgent(const Dragon *dragon) {
    const Enemy *urgent = NULL;
    for (int i = 0; i < dragon->enemy_count; i++) {
        const Enemy *enemy = &dragon->enemies[i];
        bool in_reach = enemy->box.x + enemy->box.w > dragon->flight.box.w;
        if (in_reach && (!urgent || enemy->box.x < urgent->box.x) && !is_doomed(dragon, enemy))
            urgent = enemy;
    }
    return urgent;
}

/* Where the dragon's centre should go. */
static Point choose_goal(const Dragon *dragon, const Enemy *target) {
    bool has_time = !target || target->box.x > FIELD_W / 2;
    if (dragon->gem.w > 0 && dragon->gem.x < FIELD_W / 2 && has_time) return centre_of(dragon->gem);
    if (!target) return (Point){FIELD_W / 3, FIELD_H / 2};
    Box body = dragon->flight.box;
    Fixed in_range = max_of(HOME_X, target->box.x - dragon->tuning.fireball_range);
    return (Point){min_of(in_range, target->box.x - 2 * body.w),
                   centre_of(meeting_place(dragon, target, body.x + body.w)).y};
}

static Actions choose_keys(const Dragon *dragon, Point goal) {
    static const Actions across[] = {0, ACTION_BIT(ACTION_LEFT), ACTION_BIT(ACTION_RIGHT)};
    static const Actions upward[] = {0, ACTION_BIT(ACTION_DOWN), ACTION_BIT(ACTION_UP)};
    Forecast forecast;
    foresee(dragon, &forecast);
    Actions best = 0;
    Fixed least = INT64_MAX;
    for (int i = 0; i < 9; i++) {
        Actions keys = across[i / 3] | upward[i % 3];
        /* Looking two decisions ahead, and not one, keeps the dragon from fidgeting. */
        Point end = centre_of(dragon_steered(dragon, dragon->flight.box, keys, 2 * THINK_MS));
        Fixed cost = llabs(end.x - goal.x) + llabs(end.y - goal.y);
        if (cost < least) cost += danger(dragon, &forecast, keys) * FIELD_W;
        if (cost >= least) continue;
        least = cost;
        best = keys;
    }
    return best;
}

static bool wants_fire(const Dragon *dragon, const Enemy *target) {
    if (dragon->tuning.hold_to_fire) return dragon->enemy_count > 0;
    Box body = dragon->flight.box;
    Box line_of_fire = {body.x + body.w, centre_of(body).y, FIELD_W, 1};
    return target && dragon->ms - dragon->cast_ms >= TAP_MS &&
           box_overlaps(line_of_fire, meeting_place(dragon, target, line_of_fire.x));
}

Input dragon_bot(const void *state, void *memory) {
    const Dragon *dragon = state;
    Bot *bot = memory;
    if (dragon->ms >= bot->think_ms) {
        const Enemy *target = most_urgent(dragon);
        bot->held = choose_keys(dragon, choose_goal(dragon, target));
        if (wants_fire(dragon, target)) bot->held |= ACTION_BIT(ACTION_FIRE);
        bot->think_ms = dragon->ms + THINK_MS;
    }
    return (Input){bot->held, dragon->flight.pointer.x, dragon->flight.pointer.y};
}
