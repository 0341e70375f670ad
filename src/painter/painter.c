#include "dino/painter.h"

#include "dino/span.h"
#include "stretch.h"

#include <string.h>

enum { TILE_H = 4096 };

/* A part of the canvas, as bands of rows that are alike. Only a band's top row is painted until the
 * end. Rows are counted from the tile's top. */
typedef struct Tile {
    Canvas canvas;
    Rect area;
    Stretch stretch;
    uint16_t band_ends[TILE_H]; /* at a band's top row, where the next begins; elsewhere 0 */
} Tile;

static uint32_t *row_of(const Tile *tile, int y) {
    return canvas_row(tile->canvas, tile->area.y + y);
}

static void copy_row(Canvas canvas, Rect area, int from, int to) {
    memcpy(&canvas_row(canvas, area.y + to)[area.x], &canvas_row(canvas, area.y + from)[area.x],
           (size_t)area.w * sizeof(uint32_t));
}

/* Makes a band begin at `y`. */
static void split_at(Tile *tile, int y) {
    if (y == tile->area.h || tile->band_ends[y]) return;
    int top = y;
    while (!tile->band_ends[top])
        top--;
    copy_row(tile->canvas, tile->area, top, y);
    tile->band_ends[y] = tile->band_ends[top];
    tile->band_ends[top] = (uint16_t)y;
}

static void paint_rect(Tile *tile, Rect visible, uint32_t rgb, int opacity) {
    int top = visible.y - tile->area.y, bottom = top + visible.h;
    split_at(tile, top);
    split_at(tile, bottom);
    for (int y = top; y < bottom; y = tile->band_ends[y])
        span_fill(&row_of(tile, y)[visible.x], visible.w, rgb, opacity);
}

static void paint_sprite(Tile *tile, const DrawCommand *command, Rect visible,
                         const Brushes *brushes) {
    Art art = brushes->art_of(brushes->sheets, command->sprite);
    if (!art.pixels) return;
    Axis down = axis_of(command->y, command->h, art.source.h);
    int last = art.source.h - 1;
    int source_y = (int)clamp(axis_index(down, visible.y), 0, last);
    stretch_aim(&tile->stretch, command, art, visible, source_y);
    int y = visible.y - tile->area.y, bottom = y + visible.h;
    split_at(tile, y);
    for (; y < bottom; source_y++) {
        int next = source_y < last ? axis_edge(down, source_y + 1) - tile->area.y : bottom;
        next = (int)clamp(next, y, bottom);
        split_at(tile, next);
        for (; y < next; y = tile->band_ends[y])
            stretch_paint(&tile->stretch, row_of(tile, y), source_y);
    }
}

static void paint_tile(Canvas canvas, Rect area, const DrawList *list, const Brushes *brushes) {
    Tile tile;
    tile.canvas = canvas;
    tile.area = area;
    stretch_start(&tile.stretch, brushes->palette);
    memset(tile.band_ends, 0, (size_t)area.h * sizeof *tile.band_ends);
    tile.band_ends[0] = (uint16_t)area.h;
    for (const DrawCommand *each = list->commands; each < list->commands + list->count; each++) {
        if (each->visible.y >= area.y + area.h || each->visible.y + each->visible.h <= area.y)
            continue;
        Rect visible = rect_intersect(each->visible, area);
        if (visible.w == 0) continue;
        if (each->sprite.sheet)
            paint_sprite(&tile, each, visible, brushes);
        else
            paint_rect(&tile, visible, brushes->palette->rgb[each->role], each->opacity);
    }
    for (int top = 0; top < area.h; top = tile.band_ends[top])
        brushes->finish(canvas, (Rect){area.x, area.y + top, area.w, tile.band_ends[top] - top});
}

void painter_paint_with(const Brushes *brushes, Canvas canvas, const DrawList *list, Rect region) {
    for (int y = region.y; y < region.y + region.h; y += TILE_H)
        paint_tile(canvas, rect_intersect(region, (Rect){region.x, y, region.w, TILE_H}), list,
                   brushes);
}

void painter_copy_down(Canvas canvas, Rect band) {
    for (int y = 1; y < band.h; y++)
        copy_row(canvas, band, 0, y);
}
