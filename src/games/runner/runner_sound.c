/* What the journey sounds like: the tune of its land, fuller with each step of the multiplier. */
#include "runner.h"

static Sound tune_of(Place place) {
    static const Sound lands[LAND_COUNT] = {[LAND_DESERT] = SOUND_DESERT_MUSIC,
                                            [LAND_JUNGLE] = SOUND_JUNGLE_MUSIC,
                                            [LAND_ICE] = SOUND_ICE_MUSIC,
                                            [LAND_CAVES] = SOUND_CAVES_MUSIC,
                                            [LAND_VOLCANO] = SOUND_VOLCANO_MUSIC};
    if (place.chapter == CHAPTER_LAND) return lands[place.land];
    return place.chapter == CHAPTER_FINALE ? SOUND_FINALE_MUSIC : SOUND_ARRIVAL_MUSIC;
}

/* It looks ahead, so that a land's tune comes in as the land does. */
Music runner_music(const void *state) {
    const Runner *runner = state;
    if (!is_journey(&runner->tuning)) return (Music){.tune = SOUND_RUNNER_MUSIC};
    Place place = journey_place(&runner->tuning, runner->world.pace.ms + MUSIC_CHANGE_MS);
    return (Music){tune_of(place), (int)clamp(runner->rewards.multiplier - 1, 0, MUSIC_LAYERS_MAX)};
}

/* Each egg of a line is a note higher than the one before. */
Sound runner_vary_sound(const void *state, Sound sound) {
    if (sound != SOUND_EGG_1) return sound;
    const World *world = &((const Runner *)state)->world;
    int index = 0;
    for (int i = 0; i < world->course.pickup_count; i++) {
        const Pickup *pickup = &world->course.pickups[i];
        if (pickup->kind == PICKUP_EGG && pickup->taken_ms == world->pace.ms) index = pickup->index;
    }
    return (Sound)min_of(SOUND_EGG_1 + index, SOUND_EGG_8);
}
