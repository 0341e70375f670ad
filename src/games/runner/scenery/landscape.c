#include "landscape.h"

const Landscape *landscape_of(Land land) {
    static const Landscape *const landscapes[LAND_COUNT] = {
        [LAND_DESERT] = &DESERT_LANDSCAPE, [LAND_JUNGLE] = &JUNGLE_LANDSCAPE,
        [LAND_ICE] = &ICE_LANDSCAPE,

        [LAND_CAVES] = &CAVES_LANDSCAPE,   [LAND_VOLCANO] = &VOLCANO_LANDSCAPE,
    };
    return landscapes[land];
}

const Landscape *landscape_at(Place place) {
    return place.chapter == CHAPTER_HAVEN ? &HAVEN_LANDSCAPE : landscape_of(place.land);
}
