/* The software painter, for a picture that goes to no window. It needs no display. */
#pragma once

#include "dino/draw_list.h"

/* Paints some rows of a list, with the skin in use. `pixels` are 0xRRGGBB, as many as the list's
 * window has. */
void paint_rows(uint32_t *pixels, const DrawList *list, int first_row, int row_count);
