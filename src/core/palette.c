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

static Tint tint_between(uint32_t black, uint32_t white, bool keeps_hue) {
    Tint tint = {.black = black, .keeps_hue = keeps_hue};
    for (int i = 0; i < COUNT_OF(tint.scales); i++)
        tint.scales[i] = ((uint8_t)(white >> 8 * i) - (uint8_t)(black >> 8 * i)) * 256 / 255;
    return tint;
}

void palette_fill(Palette *palette, Theme theme, int darkness) {
    for (int role = 0; role < ROLE_COUNT; role++) {
        Shades shades = theme == THEME_DESERT ? roles[role].desert : tones[theme][roles[role].tone];
        palette->rgb[role] = shades_at(shades, darkness);
    }
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        palette->tints[subject] =
            tint_between(shades_at(tints[theme][subject].black, darkness),
                         shades_at(tints[theme][subject].white, darkness), theme == THEME_DESERT);
}
