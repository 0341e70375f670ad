/* Finds what changed between two frames, without looking at a pixel: the window is a grid of
 * cells, and each cell keeps a hash of the commands that touch it. */
#pragma once

#include "dino/draw_list.h"

enum { DAMAGE_COLUMNS = 24, DAMAGE_ROWS = 64 };

/* Zeroed, it knows of no frame, so that all of the next one is damaged. */
typedef struct Damage {
    uint64_t cells[DAMAGE_ROWS][DAMAGE_COLUMNS];
    Rect rects[DAMAGE_ROWS * DAMAGE_COLUMNS / 2]; /* they do not overlap */
    int count;
} Damage;

/* Sets `rects` to where this frame may differ from the one before. */
void damage_find(Damage *damage, const DrawList *list, const Palette *palette);
