#include "dino/paint.h"

#include "painter.h"
#include "skin_charts.h"
#include "skin_pictures.h"

static Art art_of(const void *unused, Sprite sprite) {
    (void)unused;
    return skin_art(sprite);
}

void painter_paint_bands(Canvas canvas, const DrawList *list, const Palette *palette, Rect region,
                         BandHandler finish) {
    painter_paint_with(&(Brushes){palette, art_of, NULL, finish}, canvas, list, region);
}

void painter_paint(Canvas canvas, const DrawList *list, const Palette *palette, Rect region) {
    painter_paint_bands(canvas, list, palette, region, painter_copy_down);
}

void paint_rows(uint32_t *pixels, const DrawList *list, int first_row, int row_count) {
    Palette palette;
    skin_palette_fill(&palette, list->theme, list->darkness);
    painter_paint((Canvas){pixels, list->width}, list, &palette,
                  (Rect){0, first_row, list->width, row_count});
}
