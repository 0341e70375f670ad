/* Dragon, a side-scrolling shooter. Enemies come from the right in waves, and the dragon burns
 * them before they touch it or get past. Mode `classic` is the same rules with one endless wave
 * and no lives to lose.
 *
 * Every list has a fixed size, and whatever would not fit waits until there is room. */
#pragma once

#include "dino/config.h"
#include "dino/game.h"
#include "dino/rng.h"

#define FIELD_W (1000 * UNIT)
#define FIELD_H (600 * UNIT)
#define FIELD ((Box){0, 0, FIELD_W, FIELD_H})

/* The time of something that has not happened: long enough ago for any effect to have ended. */
enum { LONG_AGO_MS = -1000000 };

enum { REALM_CHANGE_MS = 3000 };

enum { ENEMY_MAX = 24, SHOT_MAX = 40, BURST_MAX = 10 };

enum { ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT, ACTION_FIRE, ACTION_GRAB };

enum {
    EVENT_CAST = EVENT_FIRST_OWN,
    EVENT_ROAR,
    EVENT_HIT, /* an enemy survives a fireball */
    EVENT_EXPLOSION,
    EVENT_ESCAPE,
    EVENT_WAVE,
    EVENT_BOSS,
    EVENT_VOLLEY,
    EVENT_GEM,
};

typedef struct DragonTuning {
    TUNING_FIELDS(DRAGON_CONSTANTS)
} DragonTuning;

typedef enum Facing {
    FACING_RIGHT,
    FACING_UP_RIGHT,
    FACING_UP,
    FACING_UP_LEFT,
    FACING_LEFT,
    FACING_DOWN_LEFT,
    FACING_DOWN,
    FACING_DOWN_RIGHT,
    FACING_COUNT
} Facing;

typedef struct Point {
    Fixed x, y;
} Point;

typedef struct Flight {
    Box box;
    Facing facing;
    Point pointer;        /* as of the last tick */
    bool follows_pointer; /* the pointer was used more recently than the keys */
    bool grabbing, dragged;
    Point grip; /* while dragged: from the box's corner to the pointer */
} Flight;

typedef enum EnemyKind { ENEMY_DEMON, ENEMY_BAT, ENEMY_SKULL, ENEMY_BOSS } EnemyKind;

/* What the enemies of one kind share, in the current wave. */
typedef struct Breed {
    const char *name;
    Fixed size, speed;
    int64_t health, points;
    Fixed swing; /* how far it strays above and below its lane */
    int64_t swing_ms;
} Breed;

typedef struct Enemy {
    Box box;
    Fixed lane; /* the y around which it swings */
    Fixed vy;   /* of a skull's dart */
    EnemyKind kind;
    int32_t health;
    int32_t born_ms, hit_ms;
    Fixed hit_y; /* where the last fireball struck, above its middle */
} Enemy;

/* The dragon's fireball or the boss's bolt. */
typedef struct Shot {
    Box box;
    Fixed vx, vy;
    int64_t left_ms; /* until it burns out */
} Shot;

typedef struct Shots {
    int count;
    Shot items[SHOT_MAX];
} Shots;

typedef struct Wave {
    int64_t number;    /* from 1 */
    int64_t arrivals;  /* so far */
    int64_t next_ms;   /* when the next enemy is due */
    int64_t followers; /* bats of the last flock that have yet to enter */
    Fixed lane;        /* of the last arrival */
} Wave;

/* Where something blew up or was caught. Only the picture reads these. */
typedef struct Burst {
    Box box;
    int32_t at_ms, points;
    bool fiery;
} Burst;

/* What costs a life. */
typedef enum Harm { HARM_ENEMY, HARM_BOLT, HARM_ESCAPE } Harm;

typedef struct Dragon {
    DragonTuning tuning;
    int64_t ms;
    Rng rng; /* only the waves draw on it, so a seed brings the same enemies to every player */
    Flight flight;
    int64_t lives, hurt_ms, escape_ms;
    Harm last_harm;
    int64_t score, kills, streak;

    int64_t power; /* fireballs in a breath */
    int64_t cast_ms;
    bool cast_wanted; /* a press waits out the reload */
    Shots fireballs, bolts;
    Box gem; /* of no size while there is none */

    Wave wave;
    int64_t volley_due_ms;
    int enemy_count;
    Enemy enemies[ENEMY_MAX]; /* oldest first */

    /* For the backdrop: the time spent fading from realm to realm so far, and the time still to
     * spend. Each boss that falls adds REALM_CHANGE_MS. */
    int64_t faded_ms, fade_left_ms;

    int next_burst;
    Burst bursts[BURST_MAX]; /* a ring */
} Dragon;

_Static_assert(sizeof(Dragon) <= GAME_STATE_MAX, "the state must fit a run");

static inline Point centre_of(Box box) {
    return (Point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline Box square_around(Point centre, Fixed size) {
    return (Box){centre.x - size / 2, centre.y - size / 2, size, size};
}

/* dragon.c: one tick, and what follows when things meet. */
void dragon_start(void *state, const Tuning *tuning, uint64_t seed);
Events dragon_step(void *state, const Command players[PLAYER_MAX]);
bool dragon_is_over(const Dragon *dragon);
int64_t dragon_multiplier(const Dragon *dragon);
/* Fire and gems count anywhere in a box, but a touch needs both cores, so a graze does no
 * harm. A core is the middle `percent` of a box's width and height. */
Box dragon_core_of(Box box, int64_t percent);

/* flight.c: steering by keys and pointer. */
Events dragon_fly(Dragon *dragon, Command command);
/* Where `box` is after `ms` of flight with the direction keys in `held`. */
Box dragon_steered(const Dragon *dragon, Box box, Actions held, int64_t ms);

/* shots.c: fireballs and bolts. */
Events dragon_breathe(Dragon *dragon, Command command);
Events dragon_spit_volley(Dragon *dragon, const Enemy *boss);
void dragon_move_shots(Shots *shots);
void dragon_remove_shot(Shots *shots, int index);

/* enemy.c: how each kind moves. */
/* The current wave's factor on enemy speeds, in thousandths. */
int64_t dragon_pace(const Dragon *dragon);
Breed dragon_breed(const Dragon *dragon, EnemyKind kind);
void dragon_move_enemy(const Dragon *dragon, Enemy *enemy);
/* Where an enemy will be in `ms`, if a skull keeps to the dart that it is in. */
Box dragon_enemy_ahead(const Dragon *dragon, const Enemy *enemy, int64_t ms);
/* Time until a skull's next dart; 0 during one. */
int64_t dragon_skull_wait_ms(const Dragon *dragon, const Enemy *skull);
const Enemy *dragon_boss(const Dragon *dragon); /* or NULL */
bool dragon_boss_rages(const Dragon *dragon, const Enemy *boss);

/* wave.c: who arrives, and when. */
Events dragon_run_wave(Dragon *dragon);
bool dragon_is_boss_wave(const Dragon *dragon);

/* The rest of the Game table, each in the file of its subject. */
Conflict dragon_check(const Tuning *tuning);
bool dragon_explain(const Tuning *tuning, Findings *findings, Message *why);
void dragon_describe(const void *state, Json *json);
Input dragon_bot(const void *state, void *memory);
void dragon_draw(const void *state, const Stage *stage);
void dragon_draw_backdrop(const Dragon *dragon, const Stage *stage);
void dragon_draw_guides(const void *state, const Stage *stage);
void dragon_draw_hud(const void *state, const Stage *stage);
