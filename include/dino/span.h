/* Fills and blends parts of one row of 0xRRGGBB pixels, four at a time. */
#pragma once

#include "dino/draw_list.h"

typedef uint32_t Four __attribute__((vector_size(16), aligned(4)));
typedef uint16_t FourInHalves __attribute__((vector_size(16)));

static inline Four four_of(uint32_t rgb) {
    return (Four){rgb, rgb, rgb, rgb};
}

static inline FourInHalves opacity_of_four(int opacity) {
    return (FourInHalves){0} + (uint16_t)opacity;
}

/* As rgb_blend(). A difference may wrap around, but the sums come right again. */
static inline Four blend_four(Four under, Four over, FourInHalves opacity) {
    FourInHalves below = (FourInHalves)under, above = (FourInHalves)over;
    FourInHalves low = (below << 8) + ((above & 0xff) - (below & 0xff)) * opacity;
    FourInHalves high = (below & 0xff00) + ((above >> 8) - (below >> 8)) * opacity;
    return (Four)(low >> 8 | (high & 0xff00));
}

/* The last four pixels overlap those before, which spares a loop over the rest. */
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
        Four last = blend_four(*(Four *)&from[count - 4], four, opacity_of_four(opacity));
        for (int i = 0; i < count - 4; i += 4)
            *(Four *)&from[i] = blend_four(*(Four *)&from[i], four, opacity_of_four(opacity));
        *(Four *)&from[count - 4] = last;
    }
}

/* Makes pixels opaque for a display: 0xAARRGGBB, or 0xAABBGGRR if `red_first`, as in OpenGL and a
 * web page. `to` may be `from`. */
static inline void span_export(uint32_t *to, const uint32_t *from, int count, bool red_first) {
#define EXPORTED(rgb) \
    (0xff000000 | (red_first ? (rgb) << 16 | ((rgb)&0xff00) | ((rgb) >> 16 & 0xff) : (rgb)))
    int i = 0;
    for (; i + 4 <= count; i += 4)
        *(Four *)&to[i] = EXPORTED(*(const Four *)&from[i]);
    for (; i < count; i++)
        to[i] = EXPORTED(from[i]);
#undef EXPORTED
}
