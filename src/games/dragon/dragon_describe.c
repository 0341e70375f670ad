/* Dragon's part of the state line that `sim` prints. */
#include "dragon.h"

static void describe_box(Json *json, Box box) {
    json_open_thing(json, NULL, box);
    json_close(json, '}');
}

static void describe_core(Json *json, Box box, int64_t percent) {
    json_open(json, "hitboxes", '[');
    json_box(json, dragon_core_of(box, percent));
    json_close(json, ']');
}

static void describe_fireballs(Json *json, const Shots *fireballs) {
    json_open(json, "fireballs", '[');
    for (int i = 0; i < fireballs->count; i++)
        describe_box(json, fireballs->items[i].box);
    json_close(json, ']');
}

static void describe_bolts(Json *json, const Dragon *dragon) {
    json_open(json, "bolts", '[');
    for (int i = 0; i < dragon->bolts.count; i++) {
        Box box = dragon->bolts.items[i].box;
        json_open_thing(json, NULL, box);
        describe_core(json, box, dragon->tuning.enemy_core);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_enemies(Json *json, const Dragon *dragon) {
    json_open(json, "enemies", '[');
    for (int i = 0; i < dragon->enemy_count; i++) {
        const Enemy *enemy = &dragon->enemies[i];
        json_open_thing(json, NULL, enemy->box);
        json_string(json, "kind", dragon_breed(dragon, enemy->kind).name);
        json_int(json, "health", enemy->health);
        describe_core(json, enemy->box, dragon->tuning.enemy_core);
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
    describe_core(json, dragon->flight.box, dragon->tuning.dragon_core);
    json_close(json, '}');
    describe_fireballs(json, &dragon->fireballs);
    describe_enemies(json, dragon);
    describe_bolts(json, dragon);
    json_open(json, "gems", '[');
    if (dragon->gem.w > 0) describe_box(json, dragon->gem);
    json_close(json, ']');
    json_int(json, "lives", dragon->lives);
    json_int(json, "wave", dragon->wave.number);
    json_int(json, "multiplier", dragon_multiplier(dragon));
}
