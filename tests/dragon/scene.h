/* Scenes for Dragon's tests, which do not depend on the values in config.h. */
#pragma once

#include "games/dragon/dragon.h"
#include "support/test.h"

#define UP ACTION_BIT(ACTION_UP)
#define DOWN ACTION_BIT(ACTION_DOWN)
#define LEFT ACTION_BIT(ACTION_LEFT)
#define RIGHT ACTION_BIT(ACTION_RIGHT)
#define FIRE ACTION_BIT(ACTION_FIRE)
#define GRAB ACTION_BIT(ACTION_GRAB)

#define assert_event(events, event) assert_true((events)&EVENT_BIT(event))
#define assert_no_event(events, event) assert_false((events)&EVENT_BIT(event))

/* Pins constants, given as pairs of a name and a value. */
#define PIN(setup, ...) pin(setup, (const char *[]){__VA_ARGS__, NULL})

static inline void pin(Setup *setup, const char *const *pairs) {
    for (; *pairs; pairs += 2)
        test_set(setup, pairs[0], pairs[1]);
}

/* A dragon of 80 x 60 whose centre is at (440, 330), with ten seconds of empty sky ahead. */
static inline Setup calm_setup(void) {
    Setup setup = test_setup("dragon", "waves", 1);
    PIN(&setup, "dragon_width", "80", "dragon_height", "60", "start_x", "400", "start_y", "300",
        "dragon_speed", "200", "lives", "3", "grace_ms", "2000", "dragon_core", "50", "enemy_core",
        "50", "fireball_size", "32", "fireball_speed", "500", "reload_ms", "200", "hold_to_fire",
        "1", "gem_every", "0", "wave_rest_ms", "10000", "wave_size", "4", "edge_margin", "0",
        "demon_size", "100", "demon_speed", "100", "demon_health", "1", "demon_points", "10",
        "fireball_range", "1000", "top_multiplier", "1", "boss_every", "0");
    return setup;
}

static inline Dragon *begin(Run *run, Setup setup) {
    run_start(run, &setup);
    return (Dragon *)run->state;
}

/* Puts an enemy's lower left corner at (x, y) units. */
static inline Enemy *place(Dragon *dragon, EnemyKind kind, int x, int y) {
    Breed breed = dragon_breed(dragon, kind);
    Enemy *enemy = &dragon->enemies[dragon->enemy_count++];
    *enemy = (Enemy){.box = {x * UNIT, y * UNIT, breed.size, breed.size},
                     .lane = y * UNIT,
                     .kind = kind,
                     .health = (int32_t)breed.health,
                     .born_ms = (int32_t)dragon->ms};
    return enemy;
}

/* Holds `held` with the pointer at (x, y) units. */
static inline Events point(Run *run, Actions held, int x, int y, int64_t ms) {
    Events events = 0;
    while (ms-- > 0)
        events |= run_step(run, (Input){held, x * UNIT, y * UNIT});
    return events;
}
