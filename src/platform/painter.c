#include "painter.h"

#include "skin_pictures.h"

#include <string.h>
#include <wchar.h>

_Static_assert(sizeof(wchar_t) == sizeof(uint32_t), "wmemset() fills pixels");

enum { PIXEL_BITS = 32 };
#define PIXEL (INT64_C(1) << PIXEL_BITS)

/* Where a sprite's columns, or its rows, fall in the window. In whole fractions of a PIXEL, so that
 * every region of a frame agrees on each edge. */
typedef struct Axis {
    int64_t origin, step;
} Axis;

/* A command, cut to the region being painted. */
typedef struct Layer {
    const DrawCommand *command;
    Art art; /* without pixels for a rectangle */
    Rect visible;
    Axis across, down;
} Layer;

static Axis axis_of(double origin, double length, int count) {
    return (Axis){(int64_t)(origin * PIXEL) + PIXEL / 2, (int64_t)(length / count * PIXEL) + 1};
}

/* The window pixel at which the sprite's pixel `index` begins, and the other way round. */
static int axis_edge(Axis axis, int64_t index) {
    return (int)((axis.origin + index * axis.step) >> PIXEL_BITS);
}

static int64_t axis_index(Axis axis, int pixel) {
    return ((pixel + 1) * PIXEL - 1 - axis.origin) / axis.step;
}

/* Most runs of one colour are only a few pixels long. They are painted four pixels at a time, and
 * the last four overlap those before them, which is quicker than a call or a loop over the rest. */
typedef uint32_t Four __attribute__((vector_size(16), aligned(4)));
typedef uint16_t FourInHalves __attribute__((vector_size(16)));

static inline void fill_solid(uint32_t *from, int count, uint32_t rgb) {
    if (count < 4 || count > 16) {
        wmemset((wchar_t *)from, (wchar_t)rgb, (size_t)count);
        return;
    }
    Four four = {rgb, rgb, rgb, rgb};
    int last = count - 4;
    *(Four *)from = *(Four *)&from[last] = four;
    *(Four *)&from[min_of(4, last)] = *(Four *)&from[min_of(8, last)] = four;
}

/* As rgb_blend(). */
static inline Four blend_four(Four under, uint32_t rgb, uint16_t opacity) {
    FourInHalves below = (FourInHalves)under, above = (FourInHalves)(Four){rgb, rgb, rgb, rgb};
    uint16_t rest = OPAQUE - opacity;
    FourInHalves low = (below & 0xff) * rest + (above & 0xff) * opacity;
    FourInHalves high = (below >> 8) * rest + (above >> 8) * opacity;
    return (Four)(low >> 8 | (high & 0xff00)) & 0xffffff;
}

static inline void fill(uint32_t *from, int count, uint32_t rgb, int opacity) {
    if (opacity == OPAQUE) {
        fill_solid(from, count, rgb);
    } else if (count < 4) {
        for (int i = 0; i < count; i++)
            from[i] = rgb_blend(from[i], rgb, (uint32_t)opacity);
    } else {
        Four last = blend_four(*(Four *)&from[count - 4], rgb, (uint16_t)opacity);
        for (int i = 0; i < count - 4; i += 4)
            *(Four *)&from[i] = blend_four(*(Four *)&from[i], rgb, (uint16_t)opacity);
        *(Four *)&from[count - 4] = last;
    }
}

/* As a silhouette, or faded. */
static Paint as_commanded(Paint paint, const DrawCommand *command, const Palette *palette) {
    return (Paint){command->role ? palette->rgb[command->role] : paint.rgb,
                   command->opacity * paint.opacity / OPAQUE};
}

/* Paints one row of a sprite, and returns the window row at which its next row starts. */
static int paint_sprite_row(uint32_t *row, const Layer *layer, const Palette *palette, int y) {
    const DrawCommand *command = layer->command;
    const Pixels *pixels = layer->art.pixels;
    Rect source = layer->art.source;
    int source_y = (int)clamp(axis_index(layer->down, y), 0, source.h - 1);
    int start = (source.y + source_y) * pixels->w + source.x;
    const uint8_t *inks = &pixels->inks[start];
    const uint8_t *runs = &pixels->runs[start];

    const Axis across = layer->across;
    const bool as_it_is = command->role == ROLE_NONE && command->opacity == OPAQUE;
    int x = layer->visible.x;
    int right = x + layer->visible.w;
    for (int64_t column = axis_index(across, x); x < right && column < source.w;) {
        int64_t first = column;
        column += runs[first];
        int end = (int)min_of(axis_edge(across, column), right);
        if (inks[first] != INK_CLEAR) {
            Paint paint = pixels_paint(pixels, start + first, palette);
            if (!as_it_is) paint = as_commanded(paint, command, palette);
            fill(&row[x], end - x, paint.rgb, paint.opacity);
        }
        x = end;
    }
    return axis_edge(layer->down, source_y + 1);
}

/* Paints one row of the region, and returns the first row below it that may differ. */
static int paint_row(uint32_t *row, const Layer *layers, int count, const Palette *palette, int y,
                     int bottom) {
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        Rect visible = layer->visible;
        if (y < visible.y) bottom = (int)min_of(bottom, visible.y);
        if (y < visible.y || y >= visible.y + visible.h) continue;
        bottom = (int)min_of(bottom, visible.y + visible.h);
        if (layer->art.pixels)
            bottom = (int)min_of(bottom, paint_sprite_row(row, layer, palette, y));
        else
            fill(&row[visible.x], visible.w, palette->rgb[layer->command->role],
                 layer->command->opacity);
    }
    return (int)max_of(bottom, y + 1);
}

static int collect_layers(Layer *layers, const DrawList *list, Rect region) {
    int count = 0;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        Layer layer = {.command = each, .visible = rect_intersect(each->visible, region)};
        if (layer.visible.w == 0) continue;
        if (each->sprite.sheet) {
            layer.art = skin_art(each->sprite);
            if (!layer.art.pixels) continue;
            layer.across = axis_of(each->x, each->w, layer.art.source.w);
            layer.down = axis_of(each->y, each->h, layer.art.source.h);
        }
        layers[count++] = layer;
    }
    return count;
}

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region) {
    static Layer layers[DRAW_LIST_MAX];
    int count = collect_layers(layers, list, region);
    for (int y = region.y, bottom = region.y + region.h; y < bottom;) {
        uint32_t *row = &canvas.pixels[(ptrdiff_t)y * canvas.stride];
        int changes_at = paint_row(row, layers, count, palette, y, bottom);
        for (y++; y < changes_at; y++)
            memcpy(&canvas.pixels[(ptrdiff_t)y * canvas.stride + region.x], &row[region.x],
                   (size_t)region.w * sizeof *row);
    }
}
