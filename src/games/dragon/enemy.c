/* The kinds of enemy, and how each moves. */
#include "dragon.h"

int64_t dragon_pace(const Dragon *dragon) {
    const DragonTuning *t = &dragon->tuning;
    return min_of(THOUSAND + (dragon->wave.number - 1) * t->pace_growth, t->top_pace);
}

/* A kind's name, and the constants that every kind has: demon_size, demon_speed and so on. */
#define TRAITS(kind) #kind, t->kind##_size, t->kind##_speed, t->kind##_health, t->kind##_points

static Breed breed_at_first_pace(const Dragon *dragon, EnemyKind kind) {
    const DragonTuning *t = &dragon->tuning;
    switch (kind) {
    case ENEMY_DEMON: return (Breed){TRAITS(demon), .swing = 0};
    case ENEMY_BAT: return (Breed){TRAITS(bat), .swing = t->bat_weave, .swing_ms = t->bat_weave_ms};
    case ENEMY_SKULL: return (Breed){TRAITS(skull), .swing = 0};
    case ENEMY_BOSS: break;
    }
    Breed boss = {TRAITS(boss), .swing = FIELD_H, .swing_ms = t->boss_sway_ms};
    int64_t earlier_bosses = (dragon->wave.number - 1) / max_of(t->boss_every, 1);
    boss.health = min_of(boss.health + earlier_bosses * t->boss_growth, INT32_MAX);
    return boss;
}

Breed dragon_breed(const Dragon *dragon, EnemyKind kind) {
    Breed breed = breed_at_first_pace(dragon, kind);
    breed.speed = breed.speed * dragon_pace(dragon) / THOUSAND;
    breed.swing = min_of(breed.swing, (FIELD_H - breed.size) / 2 - dragon->tuning.edge_margin);
    return breed;
}

/* A wave much like a sine, made of two parabolas. */
static Fixed swing_at(const Breed *breed, int64_t age_ms) {
    int64_t half = breed->swing_ms / 2;
    if (half == 0) return 0;
    int64_t into = age_ms % half;
    Fixed height = 4 * breed->swing / half * into * (half - into) / half;
    return age_ms / half % 2 == 0 ? height : -height;
}

static int64_t skull_phase_ms(const Dragon *dragon, const Enemy *skull) {
    const DragonTuning *t = &dragon->tuning;
    return (dragon->ms - skull->born_ms) % (t->skull_dart_ms + t->skull_lurk_ms);
}

int64_t dragon_skull_wait_ms(const Dragon *dragon, const Enemy *skull) {
    const DragonTuning *t = &dragon->tuning;
    int64_t phase_ms = skull_phase_ms(dragon, skull);
    return phase_ms < t->skull_dart_ms ? 0 : t->skull_dart_ms + t->skull_lurk_ms - phase_ms;
}

Box dragon_enemy_ahead(const Dragon *dragon, const Enemy *enemy, int64_t ms) {
    const DragonTuning *t = &dragon->tuning;
    Breed breed = dragon_breed(dragon, enemy->kind);
    Box box = enemy->box;
    if (enemy->kind == ENEMY_SKULL) {
        int64_t darting_ms = clamp(t->skull_dart_ms - skull_phase_ms(dragon, enemy), 0, ms);
        box.x -= breed.speed * darting_ms;
        box.y =
            clamp(box.y + enemy->vy * darting_ms, t->edge_margin, FIELD_H - t->edge_margin - box.h);
        return box;
    }
    box.x -= breed.speed * ms;
    if (enemy->kind == ENEMY_BOSS) box.x = max_of(box.x, FIELD_W - t->edge_margin - box.w);
    box.y = enemy->lane + swing_at(&breed, dragon->ms + ms - 1 - enemy->born_ms);
    return box;
}

/* A skull enters level. It aims each later dart once, as it sets off, so a dart can be dodged. */
void dragon_move_enemy(const Dragon *dragon, Enemy *enemy) {
    if (enemy->kind == ENEMY_SKULL && skull_phase_ms(dragon, enemy) == 0) {
        Fixed speed = dragon_breed(dragon, ENEMY_SKULL).speed;
        Fixed rise = centre_of(dragon->flight.box).y - centre_of(enemy->box).y;
        enemy->vy = clamp(rise / dragon->tuning.skull_dart_ms, -speed, speed);
    }
    enemy->box = dragon_enemy_ahead(dragon, enemy, 1);
}

const Enemy *dragon_boss(const Dragon *dragon) {
    bool present = dragon->enemy_count > 0 && dragon->enemies[0].kind == ENEMY_BOSS;
    return present ? &dragon->enemies[0] : NULL;
}

bool dragon_boss_rages(const Dragon *dragon, const Enemy *boss) {
    int64_t full = dragon_breed(dragon, ENEMY_BOSS).health;
    return (int64_t)boss->health * 100 <= full * dragon->tuning.rage_health;
}
