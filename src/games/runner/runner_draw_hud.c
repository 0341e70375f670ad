#include "runner_draw.h"

#include "runner.h"

#include <inttypes.h>
#include <stdio.h>

enum { MARGIN = 5, BLINK_MS = 250, MILESTONE_MS = 1500 };

/* The beat comes from the run's clock, so that no stream of milestones can quicken it. */
static bool milestone_lit(const Runner *runner, const Look *look) {
    if (runner->dino.pose == POSE_CRASH || runner->ms - runner->milestone_ms >= MILESTONE_MS)
        return false;
    return look->reduced_motion || runner->ms / BLINK_MS % 2 == 0;
}

/* A tag with clipped corners that ends at `right`. Returns where it begins. Every digit takes the
 * width of a zero, so that a changing number stands still. */
static double draw_tag(const Pen *hud, double right, const char *label, int64_t number, Role ink,
                       Role paper) {
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%05" PRId64, number);
    int pitch = text_width("0") + 1;
    int width = (*label ? text_width(label) + 4 : 0) + count * pitch + 5;
    double left = right - width;
    draw_rect(hud, (Area){left + 1, MARGIN - 2, width - 2, TEXT_HEIGHT + 4}, paper);
    draw_rect(hud, (Area){left, MARGIN - 1, width, TEXT_HEIGHT + 2}, paper);
    draw_text(hud, left + 3, MARGIN, (TextStyle){.role = ink}, "%s", label);
    for (int i = 0; i < count; i++)
        draw_text(hud, right - 2 - (count - i) * pitch + ((pitch - 1) >> 1), MARGIN,
                  (TextStyle){.role = ink, .align = ALIGN_CENTRE}, "%c", digits[i]);
    return left;
}

void runner_draw_hud(const void *state, const Stage *stage) {
    const Runner *runner = state;
    const Pen *hud = &stage->hud;
    bool lit = milestone_lit(runner, &stage->look);
    double left = draw_tag(hud, (int)pen_area(hud).w - 3, "", runner->score,
                           lit ? ROLE_PANEL : ROLE_TEXT, lit ? ROLE_ACCENT : ROLE_PANEL);

    int64_t best = stage->look.best;
    if (best > 0 && runner->score > best)
        draw_tag(hud, left - 2, "NEW BEST", runner->score, ROLE_PANEL, ROLE_ACCENT);
    else if (best > 0)
        draw_tag(hud, left - 2, "BEST", best, ROLE_TEXT_DIM, ROLE_PANEL);
}
