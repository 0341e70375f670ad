#include "painter.h"

#include "sheets.h"

#include <string.h>
#include <wchar.h>

_Static_assert(sizeof(wchar_t) == sizeof(uint32_t), "wmemset() fills pixels");

enum { FRACTION_BITS = 16, HALF = 1 << (FRACTION_BITS - 1) };

/* A command, cut to the region being painted. */
typedef struct Layer {
    const DrawCommand *command;
    const SheetPixels *sheet; /* NULL for a rectangle */
    Rect visible;
} Layer;

static void fill(uint32_t *from, int count, uint32_t rgb, int opacity) {
    if (opacity == OPAQUE) {
        wmemset((wchar_t *)from, (wchar_t)rgb, (size_t)count);
        return;
    }
    for (int i = 0; i < count; i++)
        from[i] = rgb_blend(from[i], rgb, (uint32_t)opacity);
}

/* Paints one row of a sprite, and returns the window row at which its next row starts. */
static int paint_sprite_row(uint32_t *row, const Layer *layer, const Palette *palette, int y) {
    const DrawCommand *command = layer->command;
    Sprite sprite = command->sprite;
    double row_height = (double)command->h / sprite.h;
    int source_y = (int)clamp((int64_t)((y + 0.5 - command->y) / row_height), 0, sprite.h - 1);
    int start = (sprite.y + source_y) * layer->sheet->w + sprite.x;
    const uint8_t *roles = &layer->sheet->roles[start];
    const uint8_t *runs = &layer->sheet->runs[start];

    int64_t column_width = (int64_t)((double)command->w / sprite.w * (1 << FRACTION_BITS)) + 1;
    int left = (int)command->x;
    int x = layer->visible.x;
    int right = x + layer->visible.w;
    int64_t column = ((int64_t)(x - left) * (1 << FRACTION_BITS) + HALF - 1) / column_width;
    while (x < right && column < sprite.w) {
        Role role = roles[column];
        column += runs[column];
        int end = (int)min_of(left + ((column * column_width + HALF) >> FRACTION_BITS), right);
        if (role != ROLE_NONE)
            fill(&row[x], end - x, palette->rgb[command->role ? command->role : role],
                 command->opacity);
        x = end;
    }
    return (int)(command->y + (source_y + 1) * row_height + 0.5);
}

/* Paints one row of the region, and returns the first row below it that may differ. */
static int paint_row(uint32_t *row, const Layer *layers, int count, const Palette *palette, int y,
                     int bottom) {
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        Rect visible = layer->visible;
        if (y < visible.y) bottom = (int)min_of(bottom, visible.y);
        if (y < visible.y || y >= visible.y + visible.h) continue;
        bottom = (int)min_of(bottom, visible.y + visible.h);
        if (layer->sheet)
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
        if (each->sprite.sheet) layer.sheet = sheets_get(each->sprite.sheet);
        if (layer.sheet || !each->sprite.sheet) layers[count++] = layer;
    }
    return count;
}

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region) {
    Layer layers[DRAW_LIST_MAX];
    int count = collect_layers(layers, list, region);
    for (int y = region.y, bottom = region.y + region.h; y < bottom;) {
        uint32_t *row = &canvas.pixels[(ptrdiff_t)y * canvas.stride];
        int changes_at = paint_row(row, layers, count, palette, y, bottom);
        for (y++; y < changes_at; y++)
            memcpy(&canvas.pixels[(ptrdiff_t)y * canvas.stride + region.x], &row[region.x],
                   (size_t)region.w * sizeof *row);
    }
}
