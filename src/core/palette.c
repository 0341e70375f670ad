#include "dino/palette.h"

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

static const struct {
    Shades black, white;
} tints[THEME_COUNT][SUBJECT_COUNT] = {
#define TINT(theme, subject, ...) [THEME_##theme][SUBJECT_##subject] = {__VA_ARGS__},
#include "palettes/tints.def"
#undef TINT
};

Shades role_shades(Role role) {
    return roles[role].desert;
}

uint32_t shades_at(Shades shades, int darkness) {
    if (darkness <= DARKNESS_DUSK)
        return rgb_blend(shades.day, shades.dusk, (uint32_t)darkness * 256 / DARKNESS_DUSK);
    return rgb_blend(shades.dusk, shades.night,
                     (uint32_t)(darkness - DARKNESS_DUSK) * 256 / (DARKNESS_NIGHT - DARKNESS_DUSK));
}

void palette_fill(Palette *palette, Theme theme, int darkness) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        Shades shades = theme == THEME_DESERT ? roles[role].desert : tones[theme][roles[role].tone];
        palette->rgb[role] = shades_at(shades, darkness);
    }
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        palette->tints[subject] =
            (Tint){shades_at(tints[theme][subject].black, darkness),
                   shades_at(tints[theme][subject].white, darkness), theme == THEME_DESERT};
}

static uint32_t channel_tinted(uint32_t rgb, const Tint *tint, int shift) {
    uint32_t level = rgb >> shift & 0xff;
    uint32_t black = tint->black >> shift & 0xff;
    uint32_t white = tint->white >> shift & 0xff;
    return (black * (255 - level) + white * level) / 255 << shift;
}

uint32_t rgb_tinted(uint32_t rgb, const Tint *tint) {
    if (!tint->keeps_hue)
        rgb = ((rgb >> 16 & 0xff) * 77 + (rgb >> 8 & 0xff) * 150 + (rgb & 0xff) * 29) / 256 *
              0x010101;
    return channel_tinted(rgb, tint, 16) | channel_tinted(rgb, tint, 8) |
           channel_tinted(rgb, tint, 0);
}
