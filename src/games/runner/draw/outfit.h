/* The dino's looks. They change no rule. */
#pragma once

#include "../dino.h"

#define EACH_OUTFIT(X)      \
    X(DINO, "Dino")         \
    X(EMBER, "Ember")       \
    X(FROST, "Frost")       \
    X(JUNGLE, "Jungle")     \
    X(MIDNIGHT, "Midnight") \
    X(BONE, "Bone") X(GOLD, "Gold") X(EXPLORER, "Explorer") X(ASTRONAUT, "Astronaut")

#define OUTFIT_ENUMERATOR(id, title) OUTFIT_##id,
enum { EACH_OUTFIT(OUTFIT_ENUMERATOR) OUTFIT_COUNT };

/* The first is the plain dino. */
extern const Outfit OUTFITS[OUTFIT_COUNT];

/* `step` is 0 or 1, for the legs. */
Sprite outfit_sprite(const Look *look, const Dino *dino, int step);

/* Where that sprite goes, if the dino fills `area`: a hat stands out above it. */
Area outfit_area(Sprite sprite, const Dino *dino, Area area);
