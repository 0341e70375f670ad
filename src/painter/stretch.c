#include "stretch.h"

#include <string.h>

/* Clear pixels are skipped so many at a time. */
enum { GROUP = 16 };

void stretch_begin(Stretch *stretch, const DrawCommand *command, Art art, const Palette *palette,
                   Rect visible) {
    Axis across = axis_of(command->x, command->w, art.source.w);
    stretch->command = command;
    stretch->palette = palette;
    stretch->art = art;
    stretch->across = across;
    stretch->left = visible.x;
    stretch->right = visible.x + visible.w;
    stretch->from = (int)axis_index(across, stretch->left);
    stretch->to = (int)min_of(axis_index(across, stretch->right - 1) + 1, art.source.w);
    stretch->colours[INK_CLEAR] = four_of(UINT32_MAX);
    stretch->solids[INK_CLEAR] = four_of(0);
    for (int ink = INK_CLEAR + 1; ink <= art.pixels->role_count; ink++) {
        Role role = command->role ? command->role : art.pixels->roles[ink];
        stretch->colours[ink] = four_of(palette->rgb[role]);
        stretch->solids[ink] = four_of(UINT32_MAX);
    }
}

/* Any columns at any size, a run of like ones at a time. `start` is the index of the row's first.
 */
static void paint_runs(const Stretch *stretch, uint32_t *row, int start, int from, int to) {
    const DrawCommand *command = stretch->command;
    const Pixels *pixels = stretch->art.pixels;
    int x = (int)max_of(axis_edge(stretch->across, from), stretch->left);
    for (int column = from; column < to;) {
        int at = start + column;
        column += pixels_run(pixels, at, to - column);
        int end = (int)min_of(axis_edge(stretch->across, column), stretch->right);
        if (pixels->inks[at] != INK_CLEAR) {
            Paint paint = pixels_paint(pixels, at, stretch->palette);
            if (command->role) paint.rgb = stretch->palette->rgb[command->role];
            span_fill(&row[x], end - x, paint.rgb, command->opacity * paint.opacity / OPAQUE);
        }
        x = end;
    }
}

/* These two paint whole columns with a store at either end, so each column must be from one store
 * to two stores wide. A clear column writes back what was there. */

static void paint_narrow_columns(const Stretch *stretch, uint32_t *row, const uint8_t *inks,
                                 int from, int to) {
    typedef uint32_t Two __attribute__((vector_size(8), aligned(4)));
    const int64_t step = stretch->across.step;
    int64_t edge = stretch->across.origin + from * step;
    for (const uint8_t *ink = &inks[from]; ink < &inks[to]; ink++) {
        Two *left = (Two *)&row[edge >> AXIS_BITS];
        edge += step;
        Two *right = (Two *)&row[edge >> AXIS_BITS] - 1;
        Two colour = *(const Two *)&stretch->colours[*ink],
            solid = *(const Two *)&stretch->solids[*ink];
        Two last = (*right | solid) & colour;
        *left = (*left | solid) & colour;
        *right = last;
    }
}

static inline Four covered(const Stretch *stretch, Four under, int ink, int opacity) {
    Four solid = stretch->solids[ink], colour = stretch->colours[ink];
    if (opacity == OPAQUE) return (under | solid) & colour;
    return blend_four(under, colour, (FourInHalves)solid & opacity_of_four(opacity));
}

/* It is inlined twice, so that the opaque copy has no blending in it. */
static inline __attribute__((always_inline)) void paint_wide_columns(const Stretch *stretch,
                                                                     uint32_t *row,
                                                                     const uint8_t *inks, int from,
                                                                     int to, int opacity) {
    const int64_t step = stretch->across.step;
    int64_t edge = stretch->across.origin + from * step;
    if (step == axis_of(0, 4, 1).step) { /* as in the default window: one store is a column */
        Four *columns = (Four *)&row[edge >> AXIS_BITS];
#pragma GCC unroll 2
        for (int i = 0; i < to - from; i++)
            columns[i] = covered(stretch, columns[i], inks[from + i], opacity);
        return;
    }
    for (const uint8_t *ink = &inks[from]; ink < &inks[to]; ink++) {
        Four *left = (Four *)&row[edge >> AXIS_BITS];
        edge += step;
        Four *right = (Four *)&row[edge >> AXIS_BITS] - 1;
        Four first = covered(stretch, *left, *ink, opacity);
        *right = covered(stretch, *right, *ink, opacity);
        *left = first;
    }
}

static void paint_part(const Stretch *stretch, uint32_t *row, int start, int from, int to) {
    const Pixels *pixels = stretch->art.pixels;
    int opacity = stretch->command->opacity;
    int64_t width = stretch->across.step >> AXIS_BITS;
    if (pixels->own || width < (opacity == OPAQUE ? 2 : 4) || width >= 8) {
        paint_runs(stretch, row, start, from, to);
        return;
    }
    /* The outermost columns may show only in part. */
    if (axis_edge(stretch->across, from) < stretch->left) {
        paint_runs(stretch, row, start, from, from + 1);
        from++;
    }
    if (from < to && axis_edge(stretch->across, to) > stretch->right) {
        paint_runs(stretch, row, start, to - 1, to);
        to--;
    }
    if (width < 4)
        paint_narrow_columns(stretch, row, &pixels->inks[start], from, to);
    else if (opacity == OPAQUE)
        paint_wide_columns(stretch, row, &pixels->inks[start], from, to, OPAQUE);
    else
        paint_wide_columns(stretch, row, &pixels->inks[start], from, to, opacity);
}

static bool group_is_clear(const uint8_t *inks) {
    static const uint8_t clear[GROUP] = {INK_CLEAR};
    return memcmp(inks, clear, GROUP) == 0;
}

void stretch_paint(const Stretch *stretch, uint32_t *row, int y) {
    const int cache_line = 64, rows_ahead = 5;
    Art art = stretch->art;
    int start = (art.source.y + y) * art.pixels->w + art.source.x;
    const uint8_t *inks = &art.pixels->inks[start];
    int to = stretch->to;
    if (y + rows_ahead < art.source.h)
        for (int x = stretch->from; x < to; x += cache_line)
            __builtin_prefetch(&inks[rows_ahead * art.pixels->w + x]);

    for (int from = stretch->from, end; from < to; from = end) {
        while (from + GROUP <= to && group_is_clear(&inks[from]))
            from += GROUP;
        for (end = from; end + GROUP <= to && !group_is_clear(&inks[end]);)
            end += GROUP;
        if (end + GROUP > to) end = to;
        if (from < end) paint_part(stretch, row, start, from, end);
    }
}
