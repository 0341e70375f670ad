#include "progress.h"

#include "widgets.h"

#include <inttypes.h>
#include <math.h>

Progress progress_of(const History *history) {
    Progress progress = {.run_count = history->count,
                         .column_count = (int)min_of(history->count, PROGRESS_COLUMNS)};
    int64_t best = 0;
    for (int column = 0, run = 0; column < progress.column_count; column++) {
        int first = run;
        double sum = 0;
        for (; run < (int64_t)history->count * (column + 1) / progress.column_count; run++) {
            sum += (double)history->runs[run].score;
            best = max_of(best, history->runs[run].score);
        }
        progress.mean[column] = (int64_t)(sum / (run - first));
        progress.best[column] = best;
    }
    return progress;
}

static void draw_columns(const Progress *progress, const Pen *pen, Area plot) {
    const double widest = 24;
    double top_score = (double)max_of(progress->best[progress->column_count - 1], 1);
    double step = fmin(plot.w / progress->column_count, widest);
    double bottom = plot.y + plot.h;
    double best_before = 0;
    for (int i = 0; i < progress->column_count; i++) {
        double x = floor(plot.x + i * step);
        double w = floor(plot.x + (i + 1) * step) - x;
        double mean = fmax(round((double)progress->mean[i] / top_score * plot.h), 1);
        double best = round((double)progress->best[i] / top_score * plot.h);
        draw_rect(pen, (Area){x, bottom - mean, w > 2 ? w - 1 : w, mean}, ROLE_TEXT_DIM);
        draw_rect(pen, (Area){x, bottom - best - 1, w, 1}, ROLE_ACCENT);
        if (i > 0) draw_rect(pen, (Area){x, bottom - best, 1, best - best_before}, ROLE_ACCENT);
        best_before = best;
    }
}

void progress_draw(const Progress *progress, const Pen *pen, Area area) {
    if (progress->run_count == 0) return;
    Area plot = {area.x + 2, area.y + TEXT_LEADING + 4, area.w - 4, area.h - TEXT_LEADING - 7};
    draw_text(pen, plot.x, area.y + 2, ink(ROLE_TEXT_DIM, ALIGN_LEFT), "%d run%s",
              progress->run_count, progress->run_count == 1 ? "" : "s");
    draw_text(pen, plot.x + plot.w, area.y + 2, ink(ROLE_ACCENT, ALIGN_RIGHT), "best %" PRId64,
              progress->best[progress->column_count - 1]);
    for (int line = 0; line <= 2; line++)
        draw_rect(pen, (Area){plot.x, plot.y + floor(plot.h * line / 2), plot.w, 1},
                  ROLE_PANEL_LIGHT);
    draw_columns(progress, pen, plot);
}
