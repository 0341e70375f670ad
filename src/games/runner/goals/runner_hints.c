#include "runner_hints.h"

#include "deeds.h"

_Static_assert((int)RUNNER_HINT_COUNT <= (int)HINT_MAX, "the hints must fit");

/* Any sooner, and a hint would be taken for the obstacle before. */
enum { MOST_LEAD_MS = 2400 };

#define JUMP ACTION_BIT(ACTION_JUMP)
#define DUCK ACTION_BIT(ACTION_DUCK)

const Lesson RUNNER_LESSONS[RUNNER_LESSON_COUNT] = {
    {{"tap", "Hop", JUMP}, "Tap", DEED_HOPS},
    {{"hold", "Jump high", JUMP}, "Hold", DEED_FULL_JUMPS},
    {{"duck", "Duck", DUCK}, "", DEED_DUCKED},
};

const Hint RUNNER_HINTS[RUNNER_HINT_COUNT] = {
    [OBSTACLE_SMALL_CACTUS] = {"cactus", "Jump the cactus", JUMP}, /* of either size */
    [OBSTACLE_BIRD] = {"middle_bird", "Duck under the bird", DUCK},
    [HINT_LOW_BIRD] = {"low_bird", "A low bird: jump it", JUMP},
    [HINT_HIGH_BIRD] = {"high_bird", "A high bird: run on", 0},
    [OBSTACLE_PIT] = {"pit", "A pit: jump at its edge", JUMP},
    [OBSTACLE_TUMBLEWEED] = {"tumbleweed", "It rolls at you: jump early", JUMP},
    [OBSTACLE_LEDGE] = {"ledge", "Jump onto the ledge", JUMP},
    [OBSTACLE_BRIDGE] = {"bridge", "Jump onto the bridge, or run under", JUMP},
    [OBSTACLE_TUNNEL] = {"tunnel", "Hold all through the tunnel", DUCK},
    [OBSTACLE_SPRING] = {"spring", "Spring: land on its far end for eggs", JUMP},
    [OBSTACLE_ICICLE] = {"icicle", "The icicle will fall: jump it", JUMP},
    [OBSTACLE_SPIKES] = {"spikes", "Spikes: hold for a long jump", JUMP},
    [OBSTACLE_ROOF] = {"roof", "A low roof: only tap", JUMP},
    [OBSTACLE_BOULDER] = {"boulder", "Run under it, or jump if it is low", JUMP},
    [OBSTACLE_GEYSER] = {"geyser", "A geyser: jump the bubbles", JUMP},
    [OBSTACLE_METEORITE] = {"meteorite", "A meteorite: jump the mark", JUMP},
    [HINT_FIRST_PICKUP + PICKUP_EGG] = {"egg", "Lines of eggs raise the multiplier", 0},
    [HINT_FIRST_PICKUP + PICKUP_SHIELD] = {"shield", "A shield takes one hit", 0},
    [HINT_FIRST_PICKUP + PICKUP_FEATHER] = {"feather", "With the feather, hold to glide", JUMP},
    [HINT_FIRST_PICKUP + PICKUP_MAGNET] = {"magnet", "A magnet draws eggs in", 0},
};

static int hint_for(const Obstacle *obstacle, const RunnerTuning *tuning) {
    if (obstacle->kind == OBSTACLE_LARGE_CACTUS) return OBSTACLE_SMALL_CACTUS;
    if (obstacle->kind != OBSTACLE_BIRD) return (int)obstacle->kind;
    if (obstacle->box.y < tuning->duck_height) return HINT_LOW_BIRD;
    return obstacle->box.y < tuning->dino_height ? OBSTACLE_BIRD : HINT_HIGH_BIRD;
}

static Hints if_ahead(const Runner *runner, Box box, int hint) {
    Fixed ahead = box.x - (runner->dino.box.x + runner->dino.box.w);
    bool is_due = ahead > 0 && ahead <= runner->world.pace.speed * MOST_LEAD_MS;
    return is_due && RUNNER_HINTS[hint].name ? (Hints)1 << hint : 0;
}

Hints runner_hints_ahead(const void *state) {
    const Runner *runner = state;
    const Course *course = &runner->world.course;
    Hints hints = 0;
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count; each++)
        hints |= if_ahead(runner, each->box, hint_for(each, &runner->tuning));
    for (const Pickup *each = course->pickups; each < course->pickups + course->pickup_count;
         each++)
        hints |= if_ahead(runner, each->box, HINT_FIRST_PICKUP + (int)each->kind);
    return hints;
}
