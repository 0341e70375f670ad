/* The plot of a table's history: each run's score, and the best so far. */
#pragma once

#include "dino/draw_list.h"
#include "dino/history.h"

enum { PLOT_COLUMNS = 60 };

/* A long history is gathered into columns once, so that drawing it costs the same at any length. */
typedef struct HistoryPlot {
    int run_count, column_count;
    int64_t mean[PLOT_COLUMNS], best[PLOT_COLUMNS];
} HistoryPlot;

HistoryPlot history_plot_of(const History *history);
void history_plot_draw(const HistoryPlot *plot, const Pen *pen, Area area);
