#include "dino/palette.h"

_Static_assert(ROLE_COUNT <= 256, "a sheet keeps a role in one byte");

typedef struct Shades {
    uint32_t day, dusk, night;
} Shades;

static const struct {
    Tone tone;
    Shades desert;
} roles[ROLE_COUNT] = {
#define ROLE(name, tone, day, dusk, night) [ROLE_##name] = {TONE_##tone, {day, dusk, night}},
#include "palettes/roles.def"
#undef ROLE
};

static const Shades tones[THEME_COUNT][TONE_COUNT] = {
#define TONE(theme, tone, day, dusk, night) [THEME_##theme][TONE_##tone] = {day, dusk, night},
#include "palettes/themes.def"
#undef TONE
};

static uint32_t shade(Shades shades, int darkness) {
    if (darkness <= DARKNESS_DUSK)
        return rgb_blend(shades.day, shades.dusk, (uint32_t)darkness * 256 / DARKNESS_DUSK);
    return rgb_blend(shades.dusk, shades.night,
                     (uint32_t)(darkness - DARKNESS_DUSK) * 256 / (DARKNESS_NIGHT - DARKNESS_DUSK));
}

void palette_fill(Palette *palette, Theme theme, int darkness) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        Shades shades = theme == THEME_DESERT ? roles[role].desert : tones[theme][roles[role].tone];
        palette->rgb[role] = shade(shades, darkness);
    }
}
