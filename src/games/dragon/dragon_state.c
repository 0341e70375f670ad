/* The state as others see it: its checksum and its state line. */
#include "dragon.h"

static uint64_t hash_shots(uint64_t hash, const Shots *shots) {
    for (const Shot *shot = shots->items; shot < shots->items + shots->count; shot++)
        hash = HASH_ALL(box_hash(hash, shot->box), shot->vx, shot->vy, shot->left_ms);
    return hash_add(hash, shots->count);
}

/* The facing, the marks of hits and the bursts only shape the picture, so they stay out. */
uint64_t dragon_checksum(const void *state) {
    const Dragon *dragon = state;
    const Flight *flight = &dragon->flight;
    const Wave *wave = &dragon->wave;
    uint64_t hash = box_hash(box_hash(HASH_START, flight->box), dragon->gem);
    hash = HASH_ALL(hash, flight->dragged, flight->grip.x, flight->grip.y);
    hash = HASH_ALL(hash, dragon->lives, dragon->hurt_ms, dragon->score, dragon->kills,
                    dragon->streak, dragon->power, dragon->cast_ms, dragon->cast_wanted);
    hash = HASH_ALL(hash, (int64_t)dragon->rng.state, wave->number, wave->arrivals, wave->next_ms,
                    wave->followers, wave->lane, dragon->volley_due_ms);
    hash = hash_shots(hash_shots(hash, &dragon->fireballs), &dragon->bolts);
    for (int i = 0; i < dragon->enemy_count; i++) {
        const Enemy *enemy = &dragon->enemies[i];
        hash = HASH_ALL(box_hash(hash, enemy->box), enemy->lane, enemy->vy, enemy->kind,
                        enemy->health, enemy->born_ms);
    }
    return hash;
}

static void describe_box(Json *json, Box box) {
    json_open_thing(json, NULL, box);
    json_close(json, '}');
}

static void describe_shots(Json *json, const char *key, const Shots *shots) {
    json_open(json, key, '[');
    for (int i = 0; i < shots->count; i++)
        describe_box(json, shots->items[i].box);
    json_close(json, ']');
}

static void describe_enemies(Json *json, const Dragon *dragon) {
    json_open(json, "enemies", '[');
    for (int i = 0; i < dragon->enemy_count; i++) {
        const Enemy *enemy = &dragon->enemies[i];
        json_open_thing(json, NULL, enemy->box);
        json_string(json, "kind", dragon_breed(dragon, enemy->kind).name);
        json_int(json, "health", enemy->health);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void dragon_describe(const void *state, Json *json) {
    static const char *const facings[FACING_COUNT] = {"right", "up_right",  "up",   "up_left",
                                                      "left",  "down_left", "down", "down_right"};
    const Dragon *dragon = state;
    json_open_thing(json, "dragon", dragon->flight.box);
    json_string(json, "facing", facings[dragon->flight.facing]);
    json_int(json, "power", dragon->power);
    json_close(json, '}');
    describe_shots(json, "fireballs", &dragon->fireballs);
    describe_enemies(json, dragon);
    describe_shots(json, "bolts", &dragon->bolts);
    json_open(json, "gems", '[');
    if (dragon->gem.w > 0) describe_box(json, dragon->gem);
    json_close(json, ']');
    json_int(json, "lives", dragon->lives);
    json_int(json, "wave", dragon->wave.number);
    json_int(json, "multiplier", dragon_multiplier(dragon));
}
