/* The looks, on as many shelves as the width calls for. Each row of the menu draws the slice that
 * falls on it, so that the gallery scrolls like any rows. */
#pragma once

#include "pages.h"

int gallery_row_count(const Game *game, int width);
void gallery_draw_row(const Pursuit *pursuit, const Pen *pen, Area row, int slice);

/* The outfit under a click on one of its rows. */
int gallery_look_at(const Game *game, int slice, Choice click);
