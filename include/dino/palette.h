/* The built-in art is drawn in roles, not in colours. A theme and the time of day give each role
 * its colour. assets/palettes lists the roles, one a line:
 *
 *     ROLE(NAME, TONE, day, dusk, night)
 *
 * The three colours are the desert theme's. The other themes are plainer and colour by tone, so
 * a new game has all four themes once it has named the tone of each role. */
#pragma once

#include "dino/base.h"

typedef enum Role {
    ROLE_NONE, /* transparent */
#define ROLE(name, ...) ROLE_##name,
#include "palettes/roles.def"
#undef ROLE
    ROLE_COUNT
} Role;

typedef enum Tone {
    /* Scenery, which stays quiet. */
    TONE_SKY,
    TONE_FAR,
    TONE_NEAR,
    TONE_GROUND,
    TONE_GROUND_DETAIL,
    TONE_LIGHT, /* sun, moon, stars */
    /* Things that matter, which stand out from all scenery. */
    TONE_OUTLINE,
    TONE_PLAYER,
    TONE_PLAYER_DETAIL,
    TONE_HAZARD,
    TONE_HAZARD_DETAIL,
    TONE_SHOT,
    /* The interface. */
    TONE_PANEL,
    TONE_PANEL_DETAIL,
    TONE_TEXT,
    TONE_TEXT_DIM,
    TONE_ACCENT,
    TONE_WARNING,
    TONE_COUNT
} Tone;

typedef enum Theme { THEME_DESERT, THEME_INK, THEME_DARK, THEME_CONTRAST, THEME_COUNT } Theme;

/* How dark it is. Colours blend in steps from day through dusk to night, and back at dawn. */
enum { DARKNESS_DAY = 0, DARKNESS_DUSK = 32, DARKNESS_NIGHT = 64 };

/* A picture may have colours of its own, which are no roles. What it shows decides how they are
 * tinted: scenery sinks into the night, and what can collide stays clear. */
typedef enum Subject {
    SUBJECT_SCENERY,
    SUBJECT_LIGHT,
    SUBJECT_PLAYER,
    SUBJECT_HAZARD,
    SUBJECT_COUNT
} Subject;

/* A colour's blue, green and red are each scaled by so many 256ths, and added to `black`. */
typedef struct Tint {
    uint32_t black;
    int32_t scales[3];
    uint32_t keeps_hue; /* 0 in the plain themes, where only a colour's lightness counts */
} Tint;

typedef struct Palette {
    uint32_t rgb[ROLE_COUNT];
    Tint tints[SUBJECT_COUNT];
} Palette;

void palette_fill(Palette *palette, Theme theme, int darkness);

/* A role's colours in the desert theme. */
typedef struct Shades {
    uint32_t day, dusk, night;
} Shades;

Shades role_shades(Role role);
uint32_t shades_at(Shades shades, int darkness);

static inline uint32_t rgb_tinted(uint32_t rgb, const Tint *tint) {
    int32_t blue = (uint8_t)rgb, green = (uint8_t)(rgb >> 8), red = (uint8_t)(rgb >> 16);
    if (!tint->keeps_hue) blue = green = red = (red * 77 + green * 150 + blue * 29) >> 8;
    return tint->black + ((uint32_t)(blue * tint->scales[0] >> 8) +
                          ((uint32_t)(green * tint->scales[1]) & ~0xffU) +
                          (((uint32_t)(red * tint->scales[2]) & ~0xffU) << 8));
}

/* `over` laid on `under` with an opacity from 0 to 256. */
static inline uint32_t rgb_blend(uint32_t under, uint32_t over, uint32_t opacity) {
    uint32_t red_blue = (under & 0xff00ff) * (256 - opacity) + (over & 0xff00ff) * opacity;
    uint32_t green = (under & 0xff00) * (256 - opacity) + (over & 0xff00) * opacity;
    return (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}
