/* Fills and blends stretches of one row of 0xRRGGBB pixels, four at a time. */
#pragma once

#include "dino/draw_list.h"

typedef uint32_t Four __attribute__((vector_size(16), aligned(4)));
typedef uint16_t FourInHalves __attribute__((vector_size(16)));

static inline Four four_of(uint32_t rgb) {
    return (Four){rgb, rgb, rgb, rgb};
}

/* As rgb_blend(). */
static inline Four blend_four(Four under, Four over, uint16_t opacity) {
    FourInHalves below = (FourInHalves)under, above = (FourInHalves)over;
    uint16_t rest = OPAQUE - opacity;
    FourInHalves low = (below & 0xff) * rest + (above & 0xff) * opacity;
    FourInHalves high = (below >> 8) * rest + (above >> 8) * opacity;
    return (Four)(low >> 8 | (high & 0xff00)) & 0xffffff;
}

/* In both of these the last four pixels overlap those before, which spares a loop over the rest. */

static inline void span_fill(uint32_t *from, int count, uint32_t rgb, int opacity) {
    Four four = four_of(rgb);
    if (count < 4) {
        for (int i = 0; i < count; i++)
            from[i] = rgb_blend(from[i], rgb, (uint32_t)opacity);
    } else if (opacity == OPAQUE) {
        for (int i = 0; i < count - 4; i += 4)
            *(Four *)&from[i] = four;
        *(Four *)&from[count - 4] = four;
    } else {
        Four last = blend_four(*(Four *)&from[count - 4], four, (uint16_t)opacity);
        for (int i = 0; i < count - 4; i += 4)
            *(Four *)&from[i] = blend_four(*(Four *)&from[i], four, (uint16_t)opacity);
        *(Four *)&from[count - 4] = last;
    }
}

/* Lets what was `under` them show through pixels that have been painted solid. */
static inline void span_fade(uint32_t *from, const uint32_t *under, int count, int opacity) {
    if (count < 4) {
        for (int i = 0; i < count; i++)
            from[i] = rgb_blend(under[i], from[i], (uint32_t)opacity);
        return;
    }
    Four last =
        blend_four(*(const Four *)&under[count - 4], *(Four *)&from[count - 4], (uint16_t)opacity);
    for (int i = 0; i < count - 4; i += 4)
        *(Four *)&from[i] =
            blend_four(*(const Four *)&under[i], *(Four *)&from[i], (uint16_t)opacity);
    *(Four *)&from[count - 4] = last;
}
