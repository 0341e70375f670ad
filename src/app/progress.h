/* The plot of a table's history: each run's score, and the best so far. */
#pragma once

#include "dino/draw_list.h"
#include "dino/history.h"

enum { PROGRESS_COLUMNS = 60 };

/* A long history is gathered into columns once, so that drawing it costs the same at any length. */
typedef struct Progress {
    int run_count, column_count;
    int64_t mean[PROGRESS_COLUMNS], best[PROGRESS_COLUMNS];
} Progress;

Progress progress_of(const History *history);
void progress_draw(const Progress *progress, const Pen *pen, Area area);
