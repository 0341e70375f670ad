/* The dino's looks. They change no rule. */
#pragma once

#include "../dino.h"

enum { OUTFIT_COUNT = 9 };

/* The first is the plain dino. */
extern const Outfit OUTFITS[OUTFIT_COUNT];

/* `step` is 0 or 1, for the legs. */
Sprite outfit_sprite(const Look *look, const Dino *dino, int step);

/* Where that sprite goes, if the dino fills `area`: a hat stands out above it. */
Area outfit_area(Sprite sprite, const Dino *dino, Area area);
