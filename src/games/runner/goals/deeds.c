#include "deeds.h"

#include <string.h>

enum { UNITS_A_METRE = 5, HIGH_MULTIPLIER = 3 };

/* A jump counts as short or full by its share of dino_reach(), in per cent. */
enum { HOP_BELOW = 85, FULL_FROM = 95 };

typedef enum Passage { PASSES_BY, PASSES_OVER, PASSES_UNDER } Passage;

/* What the listener keeps from tick to tick. */
typedef struct Memory {
    Land land;
    int crossings;
    bool took_egg, held_power_up; /* in this land */
    int64_t top_ms;

    bool in_jump, dropped, glided;
    Fixed take_off_y, peak_y;

    /* For each kind: how the dino is passing one, and how many lie behind it in the field. */
    uint8_t passages[OBSTACLE_KIND_COUNT], behind[OBSTACLE_KIND_COUNT];
} Memory;

_Static_assert(sizeof(Memory) <= sizeof((Deeds){0}.memory), "the memory must fit");
_Static_assert(DEED_IN(LAND_COUNT, 0) <= DEED_MAX, "the deeds must fit");

static Memory *memory_of(Deeds *deeds) {
    return (Memory *)deeds->memory;
}

static void add(Deeds *deeds, int deed, int64_t amount) {
    deeds->counts[deed] += amount;
    deeds->counts[DEED_IN(memory_of(deeds)->land, deed)] += amount;
}

static void raise_to(Deeds *deeds, Deed deed, int64_t count) {
    if (count > deeds->counts[deed]) add(deeds, deed, count - deeds->counts[deed]);
}

static bool has(Events events, int event) {
    return (events & EVENT_BIT(event)) != 0;
}

static void follow_jump(Deeds *deeds, const Runner *runner, Events events) {
    Memory *memory = memory_of(deeds);
    const Dino *dino = &runner->dino;
    if (has(events, RUNNER_SPRUNG)) {
        add(deeds, DEED_SPRINGS, 1);
        memory->in_jump = false;
    }
    if (has(events, RUNNER_LANDED) && memory->in_jump) {
        int64_t share = (memory->peak_y - memory->take_off_y) * 100 / max_of(runner->reach, 1);
        add(deeds, DEED_HOPS, share < HOP_BELOW && !memory->dropped);
        add(deeds, DEED_FULL_JUMPS, share >= FULL_FROM);
        add(deeds, DEED_DROPS, memory->dropped);
        add(deeds, DEED_GLIDES, memory->glided);
        memory->in_jump = false;
    }
    if (has(events, RUNNER_JUMPED)) {
        add(deeds, DEED_JUMPS, 1);
        memory->in_jump = true;
        memory->dropped = memory->glided = false;
        memory->peak_y = memory->take_off_y = dino->box.y;
    }
    memory->peak_y = max_of(memory->peak_y, dino->box.y);
    memory->dropped |= dino->dropping;
    memory->glided |= runner->rewards.feathered && runner_is_gliding(runner);
}

/* Whoever stands upright under a bird has not ducked it. */
static Passage passage_of(const Obstacle *obstacle, const Dino *dino) {
    if (dino->box.y + dino->box.h / 2 > obstacle->box.y + obstacle->box.h / 2) return PASSES_OVER;
    bool is_bird = obstacle->kind == OBSTACLE_BIRD;
    return obstacle->box.y > dino->box.y && (!is_bird || dino->pose == POSE_DUCK) ? PASSES_UNDER
                                                                                  : PASSES_BY;
}

/* The passage is the one at an obstacle's middle, and it counts once the obstacle is behind. */
static void follow_obstacles(Deeds *deeds, const Runner *runner) {
    Memory *memory = memory_of(deeds);
    const Course *course = &runner->world.course;
    Box dino = runner->dino.box;
    uint8_t behind[OBSTACLE_KIND_COUNT] = {0};
    for (const Obstacle *each = course->obstacles; each < course->obstacles + course->count;
         each++) {
        Box box = each->box;
        if (each->followers > 0 || box.x >= dino.x + dino.w) continue;
        if (box.x + box.w <= dino.x)
            behind[each->kind]++;
        else if (box.x + box.w / 2 >= dino.x + dino.w / 2)
            memory->passages[each->kind] = (uint8_t)passage_of(each, &runner->dino);
    }
    if (memcmp(behind, memory->behind, sizeof behind) == 0) return;
    for (int kind = 0; kind < OBSTACLE_KIND_COUNT; kind++) {
        Passage passage = behind[kind] > memory->behind[kind] ? memory->passages[kind] : PASSES_BY;
        if (passage != PASSES_BY)
            add(deeds, (passage == PASSES_OVER ? DEED_FIRST_OVER : DEED_FIRST_UNDER) + kind, 1);
    }
    memcpy(memory->behind, behind, sizeof behind);
}

static void follow_rewards(Deeds *deeds, const Runner *runner, Events events) {
    Memory *memory = memory_of(deeds);
    const Rewards *rewards = &runner->rewards;
    if (rewards->power_ms[PICKUP_MAGNET] > 0)
        add(deeds, DEED_MAGNET_EGGS, rewards->eggs - deeds->counts[DEED_EGGS]);
    raise_to(deeds, DEED_EGGS, rewards->eggs);
    raise_to(deeds, DEED_DUCKED, runner->dino.pose == POSE_DUCK || runner->dino.dropping);
    raise_to(deeds, DEED_FULL_LINES, rewards->full_lines);
    raise_to(deeds, DEED_SHAVES, rewards->close_shaves);
    raise_to(deeds, DEED_MULTIPLIER, rewards->multiplier);
    memory->top_ms += rewards->multiplier == runner->tuning.top_multiplier;
    raise_to(deeds, DEED_TOP_SECONDS, memory->top_ms / THOUSAND);
    add(deeds, DEED_POWER_UPS, has(events, RUNNER_POWER_UP));
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        memory->held_power_up |= rewards->power_ms[kind] > 0;
    memory->took_egg |= has(events, RUNNER_EGG);
}

static void follow_lands(Deeds *deeds, const Runner *runner) {
    Memory *memory = memory_of(deeds);
    Place place = journey_place(&runner->tuning, runner->world.pace.ms);
    int crossings = place.round * LAND_COUNT + (int)place.land + (place.chapter == CHAPTER_HAVEN);
    if (crossings > memory->crossings && runner->ms > 1) {
        add(deeds, DEED_CROSSINGS, 1);
        add(deeds, DEED_EGGLESS_LANDS, !memory->took_egg);
        add(deeds, DEED_UNAIDED_LANDS, !memory->held_power_up);
        add(deeds, DEED_HIGH_CROSSINGS, runner->rewards.multiplier >= HIGH_MULTIPLIER);
        memory->took_egg = memory->held_power_up = false;
    }
    memory->crossings = crossings;
    memory->land = place.land;
    deeds->land = (int)max_of(deeds->land, place.land);
}

void runner_listen(Deeds *deeds, const void *state, Events events) {
    const Runner *runner = state;
    raise_to(deeds, DEED_RUNS, 1);
    raise_to(deeds, DEED_SECONDS, runner->ms / THOUSAND);
    raise_to(deeds, DEED_METRES, runner->world.ground.distance / (UNITS_A_METRE * UNIT));
    raise_to(deeds, DEED_SCORE, runner->score);
    if (has(events, EVENT_HURT)) return;
    follow_jump(deeds, runner, events);
    if (!is_journey(&runner->tuning)) return;
    follow_lands(deeds, runner);
    follow_obstacles(deeds, runner);
    follow_rewards(deeds, runner, events);
}
