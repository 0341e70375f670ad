#include "dino/paint.h"

#include "painter.h"
#include "skin_pictures.h"

void paint_rows(uint32_t *pixels, const DrawList *list, int first_row, int row_count) {
    Palette palette;
    skin_palette_fill(&palette, list->theme, list->darkness);
    painter_paint((Canvas){pixels, list->width}, list, &palette,
                  (Rect){0, first_row, list->width, row_count});
}
