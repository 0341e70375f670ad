/* One tick of the game, and what follows when things meet. */
#include "dragon.h"

void dragon_start(void *state, const Tuning *tuning, uint64_t seed) {
    Dragon *dragon = state;
    dragon->tuning = TUNING_AS(DragonTuning, tuning);
    const DragonTuning *t = &dragon->tuning;
    dragon->rng = rng_new(seed, 0);
    dragon->flight.box = (Box){t->start_x, t->start_y, t->dragon_width, t->dragon_height};
    dragon->lives = t->lives;
    dragon->power = 1;
    dragon->hurt_ms = dragon->escape_ms = dragon->cast_ms = LONG_AGO_MS;
    for (int i = 0; i < BURST_MAX; i++)
        dragon->bursts[i].at_ms = LONG_AGO_MS;
    dragon->wave = (Wave){.number = 1, .next_ms = t->wave_rest_ms};
    dragon_run_wave(dragon);
}

bool dragon_is_over(const Dragon *dragon) {
    return dragon->tuning.lives > 0 && dragon->lives == 0;
}

int64_t dragon_multiplier(const Dragon *dragon) {
    return min_of(1 + dragon->streak / dragon->tuning.streak_step, dragon->tuning.top_multiplier);
}

Box dragon_core_of(Box box, int64_t percent) {
    Fixed w = box.w * percent / 100;
    Fixed h = box.h * percent / 100;
    return (Box){box.x + (box.w - w) / 2, box.y + (box.h - h) / 2, w, h};
}

static bool can_be_hurt(const Dragon *dragon) {
    return dragon->lives > 0 && dragon->ms - dragon->hurt_ms >= dragon->tuning.grace_ms;
}

static bool is_touched_by(const Dragon *dragon, Box hazard) {
    return box_overlaps(dragon->flight.box, hazard) && can_be_hurt(dragon) &&
           box_overlaps(dragon_core_of(dragon->flight.box, dragon->tuning.dragon_core),
                        dragon_core_of(hazard, dragon->tuning.enemy_core));
}

static Events hurt(Dragon *dragon, Harm harm) {
    if (!can_be_hurt(dragon)) return 0;
    dragon->lives--;
    dragon->last_harm = harm;
    dragon->hurt_ms = dragon->ms;
    dragon->streak = 0;
    dragon->power = max_of(dragon->power - 1, 1);
    return EVENT_BIT(EVENT_HURT);
}

static void score_burst(Dragon *dragon, Box box, int64_t points, bool fiery) {
    points *= dragon_multiplier(dragon);
    dragon->score += points;
    dragon->bursts[dragon->next_burst] = (Burst){box, (int32_t)dragon->ms, (int32_t)points, fiery};
    dragon->next_burst = (dragon->next_burst + 1) % BURST_MAX;
}

static void reward_kill(Dragon *dragon, const Enemy *enemy) {
    const DragonTuning *t = &dragon->tuning;
    score_burst(dragon, enemy->box, dragon_breed(dragon, enemy->kind).points, true);
    dragon->streak++;
    dragon->kills++;
    if (t->gem_every > 0 && dragon->kills % t->gem_every == 0 && dragon->gem.w == 0)
        dragon->gem = square_around(centre_of(enemy->box), t->gem_size);
    if (enemy->kind == ENEMY_BOSS) {
        dragon->lives = min_of(dragon->lives + 1, t->lives);
        dragon->bolts.count = 0;
    }
}

/* An enemy takes one fireball a tick, so that a killing blow wastes no others. */
static Events burn(Dragon *dragon, Enemy *enemy) {
    for (int i = 0; i < dragon->fireballs.count; i++) {
        Box fireball = dragon->fireballs.items[i].box;
        if (!box_overlaps(fireball, enemy->box)) continue;
        dragon_remove_shot(&dragon->fireballs, i);
        enemy->hit_ms = (int32_t)dragon->ms;
        enemy->hit_y = centre_of(fireball).y - centre_of(enemy->box).y;
        if (--enemy->health > 0) return EVENT_BIT(EVENT_HIT);
        reward_kill(dragon, enemy);
        return EVENT_BIT(EVENT_EXPLOSION);
    }
    return 0;
}

static Events collide(Dragon *dragon, Enemy *enemy) {
    if (enemy->kind == ENEMY_BOSS) return hurt(dragon, HARM_ENEMY);
    enemy->health = 0;
    score_burst(dragon, enemy->box, 0, true);
    return EVENT_BIT(EVENT_EXPLOSION) | hurt(dragon, HARM_ENEMY);
}

static Events escape(Dragon *dragon, Enemy *enemy) {
    enemy->health = 0;
    dragon->escape_ms = dragon->ms;
    return EVENT_BIT(EVENT_ESCAPE) | hurt(dragon, HARM_ESCAPE);
}

static Events step_enemy(Dragon *dragon, Enemy *enemy) {
    dragon_move_enemy(dragon, enemy);
    Events events = burn(dragon, enemy);
    if (enemy->health == 0) return events;
    if (enemy->kind == ENEMY_BOSS) events |= dragon_spit_volley(dragon, enemy);
    if (is_touched_by(dragon, enemy->box)) return events | collide(dragon, enemy);
    if (enemy->box.x + enemy->box.w <= 0) return events | escape(dragon, enemy);
    return events;
}

static Events step_enemies(Dragon *dragon) {
    Events events = 0;
    int kept = 0;
    for (int i = 0; i < dragon->enemy_count; i++) {
        events |= step_enemy(dragon, &dragon->enemies[i]);
        if (dragon->enemies[i].health > 0) dragon->enemies[kept++] = dragon->enemies[i];
    }
    dragon->enemy_count = kept;
    return events;
}

static Events step_bolts(Dragon *dragon) {
    dragon_move_shots(&dragon->bolts);
    for (int i = 0; i < dragon->bolts.count; i++) {
        if (!is_touched_by(dragon, dragon->bolts.items[i].box)) continue;
        dragon_remove_shot(&dragon->bolts, i);
        return hurt(dragon, HARM_BOLT);
    }
    return 0;
}

static Events step_gem(Dragon *dragon) {
    Box *gem = &dragon->gem;
    if (gem->w == 0) return 0;
    gem->x -= dragon->tuning.gem_speed;
    bool caught = box_overlaps(*gem, dragon->flight.box);
    if (caught) {
        dragon->power = min_of(dragon->power + 1, dragon->tuning.top_power);
        score_burst(dragon, *gem, dragon->tuning.gem_points, false);
    }
    if (caught || gem->x + gem->w <= 0) *gem = (Box){0};
    return caught ? EVENT_BIT(EVENT_GEM) : 0;
}

Events dragon_step(void *state, const Command players[PLAYER_MAX]) {
    Dragon *dragon = state;
    dragon->ms++;
    Events events = dragon_fly(dragon, players[0]);
    events |= dragon_breathe(dragon, players[0]);
    dragon_move_shots(&dragon->fireballs);
    events |= step_enemies(dragon);
    events |= step_bolts(dragon);
    events |= step_gem(dragon);
    if (dragon_is_over(dragon)) return events | EVENT_BIT(EVENT_OVER);
    return events | dragon_run_wave(dragon);
}
