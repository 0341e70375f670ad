/* The plot of a table's history: each run's score, and the best so far. */
#include "../widgets/widgets.h"
#include "pages.h"

#include <inttypes.h>
#include <math.h>

HistoryPlot history_plot_of(const History *history) {
    HistoryPlot plot = {.run_count = history->count,
                        .column_count = (int)min_of(history->count, PLOT_COLUMNS)};
    int64_t best = 0;
    for (int column = 0, run = 0; column < plot.column_count; column++) {
        int first = run;
        double sum = 0;
        for (; run < (int64_t)history->count * (column + 1) / plot.column_count; run++) {
            sum += (double)history->runs[run].score;
            best = max_of(best, history->runs[run].score);
        }
        plot.mean[column] = (int64_t)(sum / (run - first));
        plot.best[column] = best;
    }
    return plot;
}

static void draw_columns(const HistoryPlot *plot, const Pen *pen, Area graph) {
    const double widest = 24;
    double top_score = (double)max_of(plot->best[plot->column_count - 1], 1);
    double step = fmin(graph.w / plot->column_count, widest);
    double bottom = graph.y + graph.h;
    double best_before = 0;
    for (int i = 0; i < plot->column_count; i++) {
        double x = floor(graph.x + i * step);
        double w = floor(graph.x + (i + 1) * step) - x;
        double mean = fmax(round((double)plot->mean[i] / top_score * graph.h), 1);
        double best = round((double)plot->best[i] / top_score * graph.h);
        draw_rect(pen, (Area){x, bottom - mean, w > 2 ? w - 1 : w, mean}, ROLE_TEXT_DIM);
        draw_rect(pen, (Area){x, bottom - best - 1, w, 1}, ROLE_ACCENT);
        if (i > 0) draw_rect(pen, (Area){x, bottom - best, 1, best - best_before}, ROLE_ACCENT);
        best_before = best;
    }
}

void history_plot_draw(const HistoryPlot *plot, const Pen *pen, Area area) {
    if (plot->run_count == 0) return;
    Area graph = {area.x + 2, area.y + TEXT_LEADING + 4, area.w - 4, area.h - TEXT_LEADING - 7};
    draw_text(pen, graph.x, area.y + 2, text_style(ROLE_TEXT_DIM, ALIGN_LEFT),
              plot->run_count == 1 ? "%d run" : "%d runs", plot->run_count);
    draw_text(pen, graph.x + graph.w, area.y + 2, text_style(ROLE_ACCENT, ALIGN_RIGHT),
              "best %" PRId64, plot->best[plot->column_count - 1]);
    for (int line = 0; line <= 2; line++)
        draw_rect(pen, (Area){graph.x, graph.y + floor(graph.h * line / 2), graph.w, 1},
                  ROLE_PANEL_LIGHT);
    draw_columns(plot, pen, graph);
}
