#include "stretch.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Clear columns are skipped so many at a time. */
enum { GROUP = 16 };

/* The last frame has pushed the sheets out of the cache, so rows are asked for ahead of time. */
enum { ROWS_AHEAD = 12, CACHE_LINE = 64 };

static int start_of_row(Art art, int y) {
    return (art.source.y + y) * art.pixels->w + art.source.x;
}

ALWAYS_INLINE void fetch_row(const Stretch *stretch, int y) {
    if (y >= stretch->art.source.h) return;
    const uint8_t *inks = &stretch->art.pixels->inks[start_of_row(stretch->art, y)];
    for (int x = stretch->from; x < stretch->to; x += CACHE_LINE)
        __builtin_prefetch(&inks[x]);
}

static void mix_inks(Stretch *stretch, const Pixels *pixels, Role role) {
    stretch->inks[INK_CLEAR] = (Ink){four_of(0), four_of(UINT32_MAX)};
    for (int ink = INK_CLEAR + 1; ink <= pixels->role_count; ink++)
        stretch->inks[ink] = (Ink){
            four_of(UINT32_MAX), four_of(stretch->palette->rgb[role ? role : pixels->roles[ink]])};
}

static Method method_for(const Stretch *stretch) {
    int64_t width = stretch->across.step >> AXIS_BITS;
    if (stretch->art.pixels->own || stretch->whole_from > stretch->whole_to) return BY_RUNS;
    if (stretch->across.step == axis_of(0, 4, 1).step) return BY_ONE_FOUR;
    if (width >= 4 && width < 8) return BY_FOURS;
    return width >= 2 && width < 4 && stretch->opacity == OPAQUE ? BY_TWOS : BY_RUNS;
}

void stretch_aim(Stretch *stretch, const DrawCommand *command, Art art, Rect visible, int first_y) {
    if (art.pixels != stretch->art.pixels || command->role != stretch->role)
        mix_inks(stretch, art.pixels, command->role);
    stretch->art = art;
    stretch->role = command->role;
    stretch->opacity = command->opacity;
    Axis across = stretch->across = axis_of(command->x, command->w, art.source.w);
    stretch->left = visible.x;
    stretch->right = visible.x + visible.w;
    stretch->from = (int)axis_index(across, stretch->left);
    stretch->to = (int)min_of(axis_index(across, stretch->right - 1) + 1, art.source.w);
    stretch->whole_from = stretch->from + (axis_edge(across, stretch->from) < stretch->left);
    stretch->whole_to = stretch->to - (axis_edge(across, stretch->to) > stretch->right);
    stretch->method = method_for(stretch);
    for (int y = first_y; y < first_y + ROWS_AHEAD; y++)
        fetch_row(stretch, y);
}

/* Any columns at any size, a run of like ones at a time. `start` indexes the row's first. */
static void paint_runs(const Stretch *stretch, uint32_t *row, int start) {
    const Pixels *pixels = stretch->art.pixels;
    int x = (int)max_of(axis_edge(stretch->across, stretch->from), stretch->left);
    for (int column = stretch->from; column < stretch->to;) {
        int at = start + column;
        column += pixels_run(pixels, at, stretch->to - column);
        int end = (int)min_of(axis_edge(stretch->across, column), stretch->right);
        if (pixels->inks[at] != INK_CLEAR) {
            Paint paint = pixels_paint(pixels, at, stretch->palette);
            if (stretch->role) paint.rgb = stretch->palette->rgb[stretch->role];
            span_fill(&row[x], end - x, paint.rgb, stretch->opacity * paint.opacity / OPAQUE);
        }
        x = end;
    }
}

ALWAYS_INLINE Four covered(Four under, const Ink *ink, int opacity) {
    if (opacity == OPAQUE) return (under | ink->solid) & ink->colour;
    return blend_four(under, ink->colour, (FourInHalves)ink->solid & opacity_of_four(opacity));
}

/* For a column that shows only in part. */
ALWAYS_INLINE void paint_pixels(uint32_t *from, const uint32_t *to, const Ink *ink, int opacity) {
    for (; from < to; from++)
        *from = covered(four_of(*from), ink, opacity)[0];
}

/* A column gets a store at either end, so it must be from one store to two stores wide. A clear
 * one writes back what was there. */
ALWAYS_INLINE void paint_column(uint32_t *from, uint32_t *to, const Ink *ink, Method method,
                                int opacity) {
    typedef uint32_t Two __attribute__((vector_size(8), aligned(4)));
    if (method == BY_TWOS) {
        Two *left = (Two *)from, *right = (Two *)to - 1;
        Two solid = *(const Two *)&ink->solid, colour = *(const Two *)&ink->colour;
        Two last = (*right | solid) & colour;
        *left = (*left | solid) & colour;
        *right = last;
        return;
    }
    Four *left = (Four *)from, *right = (Four *)to - 1;
    Four first = covered(*left, ink, opacity);
    if (method == BY_FOURS) *right = covered(*right, ink, opacity);
    *left = first;
}

ALWAYS_INLINE void paint_columns(const Stretch *stretch, uint32_t *row, const uint8_t *inks,
                                 int from, int count, Method method, int opacity) {
    const int64_t step = stretch->across.step;
    int64_t edge = stretch->across.origin + from * step;
    uint32_t *left = &row[edge >> AXIS_BITS];
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        edge += step;
        uint32_t *right = method == BY_ONE_FOUR ? left + 4 : &row[edge >> AXIS_BITS];
        paint_column(left, right, &stretch->inks[inks[from + i]], method, opacity);
        left = right;
    }
}

static bool group_is_clear(const uint8_t *inks) {
    static const uint8_t clear[GROUP] = {INK_CLEAR};
    return memcmp(inks, clear, GROUP) == 0;
}

/* It is inlined for each method, so that no copy asks which it is. */
ALWAYS_INLINE void paint_row(const Stretch *stretch, uint32_t *row, const uint8_t *inks,
                             Method method, int opacity) {
    int column = stretch->whole_from, to = stretch->whole_to;
    if (column > stretch->from)
        paint_pixels(&row[stretch->left], &row[axis_edge(stretch->across, column)],
                     &stretch->inks[inks[stretch->from]], opacity);
    for (; column + GROUP <= to; column += GROUP)
        if (!group_is_clear(&inks[column]))
            paint_columns(stretch, row, inks, column, GROUP, method, opacity);
    for (; column < to; column++)
        paint_columns(stretch, row, inks, column, 1, method, opacity);
    if (to < stretch->to)
        paint_pixels(&row[axis_edge(stretch->across, to)], &row[stretch->right],
                     &stretch->inks[inks[to]], opacity);
}

void stretch_paint(const Stretch *stretch, uint32_t *row, int y) {
    fetch_row(stretch, y + ROWS_AHEAD);
    int start = start_of_row(stretch->art, y), opacity = stretch->opacity;
    const uint8_t *inks = &stretch->art.pixels->inks[start];
    if (stretch->method == BY_RUNS)
        paint_runs(stretch, row, start);
    else if (stretch->method == BY_TWOS)
        paint_row(stretch, row, inks, BY_TWOS, OPAQUE);
    else if (stretch->method == BY_ONE_FOUR && opacity == OPAQUE)
        paint_row(stretch, row, inks, BY_ONE_FOUR, OPAQUE);
    else if (stretch->method == BY_ONE_FOUR)
        paint_row(stretch, row, inks, BY_ONE_FOUR, opacity);
    else if (opacity == OPAQUE)
        paint_row(stretch, row, inks, BY_FOURS, OPAQUE);
    else
        paint_row(stretch, row, inks, BY_FOURS, opacity);
}
